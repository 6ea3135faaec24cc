// The five games in words, all derived from their data.

/** @import { Variant } from "../variants.js" */
import { VARIANTS } from "../variants.js";

/** The five games, for a control to choose among. */
export const VARIANT_OPTIONS = Object.values(VARIANTS).map(({ key, name }) => ({
  value: key,
  label: name,
}));

/** The game that an address asks for, or FreeCell. @param {URLSearchParams} query */
export function chosenVariant(query) {
  const key = query.get("variant") ?? "";
  return Object.hasOwn(VARIANTS, key) ? VARIANTS[key] : VARIANTS.freecell;
}

/** A page's address for one of the games. @param {string} path @param {string} variant Its key. */
export function withVariant(path, variant) {
  return variant === "freecell" ? path : `${path}?variant=${variant}`;
}

/** @param {Variant} variant */
export function builds(variant) {
  return variant.builds === "suit" ? "in the same suit" : "in alternating colours";
}

/** @param {Variant} variant */
export function emptyColumnTakes(variant) {
  if (variant.empty_column_takes === "any") return "any card";
  return variant.has_beak ? "the rank below the beak" : "a King";
}

/** @param {Variant} variant */
export function summary(variant) {
  const room = `${variant.columns} columns, ${variant.cells} cells`;
  return `${room}. Build ${builds(variant)}.`;
}
