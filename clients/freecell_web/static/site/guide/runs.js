/** @import { Variant } from "../../variants.js" */
import { RANKS } from "../../rules/cards.js";
import { runLimit } from "../../rules/runs.js";
import { dataTable } from "../../ui/data-table.js";
import { h } from "../../ui/dom.js";
import { VARIANTS } from "../../variants.js";
import { figures, moveFigure, p } from "./parts.js";

const EMPTY_COLUMNS = [0, 1, 2, 3];

export function runs() {
  const { freecell } = VARIANTS;
  const rows = Array.from({ length: freecell.cells + 1 }, (_, freeCells) => freeCells);
  const columns = EMPTY_COLUMNS.map((empty) => ({
    label: empty ? `${empty} empty` : "No empty column",
    cell: (/** @type {number} */ freeCells) => longestRun(freecell, freeCells, empty),
  }));
  const table = dataTable({
    label: "The longest run that can move",
    columns: [{ label: "Free cells", cell: (freeCells) => h("b", null, freeCells) }, ...columns],
    rows,
  });
  return [
    p(
      "A run is a column’s last cards, already in building order. It moves in one go if you have ",
      "the room to shift it card by card: one card, plus one for each free cell, doubled for ",
      "each empty column. The column that you are moving into does not count as room.",
    ),
    figures(
      moveFigure(
        ["TS", "4C 9H 8C 7D"],
        ["TS 9H 8C 7D", "4C"],
        "Three cards move together. That takes two free cells, or one and an empty column.",
      ),
      h("div", { class: "panel guide-limits" }, table),
    ),
    p(
      `The table holds for ${namesWith("doubling")}. In ${namesWith("cells")} only the cells `,
      `give room, and in ${namesWith("none")} a run of any length may move.`,
    ),
  ];
}

/** @param {Variant} variant @param {number} freeCells @param {number} emptyColumns */
function longestRun(variant, freeCells, emptyColumns) {
  const cells = Array(freeCells).fill(null);
  const columns = Array(emptyColumns).fill([]);
  return Math.min(runLimit({ variant, cells, columns, ranks: RANKS, heights: [] }), RANKS.length);
}

/** @param {Variant["run_limit"]} rule */
function namesWith(rule) {
  const matching = Object.values(VARIANTS).filter((variant) => variant.run_limit === rule);
  return new Intl.ListFormat("en-GB").format(matching.map((variant) => variant.name));
}
