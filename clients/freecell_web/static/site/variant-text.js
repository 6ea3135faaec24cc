// The five games in words, all derived from their data.

/** @import { Variant } from "../variants.js" */
import { VARIANTS } from "../variants.js";

/** The five games, for a control to choose among. */
export const VARIANT_OPTIONS = Object.values(VARIANTS).map(({ key, name }) => ({
  value: key,
  label: name,
}));

export const CELL_OPTIONS = ["4", "3", "2", "1", "0"].map((value) => ({ value, label: value }));

/** A smaller number of cells that the game allows, or else null. @param {Variant} variant @param {unknown} cells */
export const chosenCells = (variant, cells) =>
  variant.fewer_cells && /^[0-3]$/.test(`${cells}`) ? Number(cells) : null;

/** @param {number} cells */
const cellsInWords = (cells) => `${cells || "no"} cell${cells === 1 ? "" : "s"}`;

/** What follows a name, if there are fewer cells than usual. @param {number | null} cells */
export const withCells = (cells) => (cells === null ? "" : ` with ${cellsInWords(cells)}`);

/** "FreeCell", "FreeCell with 2 cells". @param {{variant: string, cells?: number | null}} rules */
export const rulesName = ({ variant, cells = null }) => VARIANTS[variant].name + withCells(cells);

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
  const room = `${variant.columns} columns, ${cellsInWords(variant.cells)}`;
  return `${room}. Build ${builds(variant)}.`;
}
