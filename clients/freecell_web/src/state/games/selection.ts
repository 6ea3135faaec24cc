// The game, grade and cells that the player chose last.

import { computed } from "@preact/signals";
import { chosenCells, GRADES, variantOf } from "#state/variants.ts";
import { setting } from "#storage/setting.ts";
import { dealPath } from "./titles.ts";

/** As `start`, `race.create` and `tournament.create` take it. Null is any grade, or the usual cells. */
export interface Selection {
  variant: string;
  grade: number | null;
  cells: number | null;
}

export const remembered = setting<Partial<Selection>>("selection", {});

export const lastSelection = computed(() => validSelection(remembered.value));

/** The address of a random deal of the kind chosen last. */
export const randomDealPath = () =>
  dealPath(lastSelection.value.variant, null, lastSelection.value);

/** So that a newcomer's second deal is as easy as the first. A choice of their own stands. */
export function preferEasyDeals() {
  if (!("grade" in remembered.peek())) remembered.value = { grade: 1 };
}

/** Storage and addresses can hold anything. */
export function validSelection(given: Partial<Record<keyof Selection, unknown>>): Selection {
  const variant = variantOf(given.variant);
  return {
    variant: variant.key,
    grade: GRADES.find((grade) => grade === Number(given.grade)) ?? null,
    cells: chosenCells(variant, given.cells),
  };
}
