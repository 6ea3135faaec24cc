// The one control with which a game, its grade and its cells are chosen. The choice is remembered.

import { setting } from "../shell/settings.js";
import { CELL_OPTIONS, chosenCells, VARIANT_OPTIONS } from "../site/variant-text.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { VARIANTS } from "../variants.js";
import { dealPath, GRADES } from "./titles.js";

/**
 * As `start`, `race.create` and `tournament.create` take it. Null is any grade, or the usual cells.
 * @typedef {{variant: string, grade: number | null, cells: number | null}} Selection
 */

const GRADE_OPTIONS = ["Any", ...GRADES].map((name, grade) => ({
  value: `${grade}`,
  label: grade ? `${grade} ${name}` : name,
}));

const remembered = setting("selection", {});

/** What was chosen last. @returns {Selection} */
export const lastSelection = () => valid(remembered.get());

/** The address of a random deal of the kind chosen last. */
export function randomDealPath() {
  const selection = lastSelection();
  return dealPath(selection.variant, null, selection);
}

/** So that a newcomer's second deal is as easy as the first. A choice of their own stands. */
export function preferEasyDeals() {
  if (!("grade" in remembered.get())) remembered.set({ grade: 1 });
}

/**
 * @param {{variant?: string | null, cells?: number | null}} [preset] What the page is about, if it is about one game.
 * @param {(selection: Selection) => void} [onChange]
 * @param {{offers?: ("grade" | "cells")[]}} [options] What can be chosen here, beside the game.
 */
export function gameSelector(preset = {}, onChange, { offers = ["grade", "cells"] } = {}) {
  const first = valid({ ...lastSelection(), ...(preset.variant && preset) });
  const variant = select(VARIANT_OPTIONS, first.variant, change);
  const grade = select(GRADE_OPTIONS, `${first.grade ?? 0}`, change);
  const cells = select(CELL_OPTIONS, `${first.cells ?? VARIANTS.freecell.cells}`, change);
  const cellsField = field("Cells", cells);
  const selection = () => valid({ variant: variant.value, grade: grade.value, cells: cells.value });
  const arrange = () => {
    cellsField.hidden = !VARIANTS[variant.value].fewer_cells;
  };

  function change() {
    arrange();
    remembered.set(selection());
    onChange?.(selection());
  }

  arrange();
  const further = { grade: field("Grade", grade), cells: cellsField };
  const fields = [field("Game", variant), offers.map((name) => further[name])];
  return { element: h("div", { class: "selector" }, fields), selection };
}

/** Storage and addresses can hold anything. @param {Record<string, unknown>} fields @returns {Selection} */
function valid({ variant, grade, cells }) {
  const game = Object.hasOwn(VARIANTS, `${variant}`) ? VARIANTS[`${variant}`] : VARIANTS.freecell;
  return {
    variant: game.key,
    grade: GRADES[Number(grade) - 1] ? Number(grade) : null,
    cells: chosenCells(game, cells),
  };
}
