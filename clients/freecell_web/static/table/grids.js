// The ways to arrange a game's piles, counted in piles across and rows down.

import { SUITS } from "../rules/cards.js";

/**
 * @typedef {object} Grid
 * @property {number} across
 * @property {number} rowGap In card widths.
 * @property {Spot[]} columns
 * @property {Spot[]} cells
 * @property {Spot[]} foundations
 * @property {number} homeScale The size of the cards at home, which nobody has to pick up.
 */
/** @typedef {{x: number, row: number}} Spot */
/** @typedef {{columns: number, cells: number}} Piles */

const SMALL_HOME = 0.82;
const HOMES = SUITS.length;

/** Cells and foundations above the columns, the most familiar way first. @param {Piles} piles @returns {Grid[]} */
export function stackedGrids({ columns, cells }) {
  /** @param {number} across @param {number} homeScale @param {number} firstHome @param {number} cellRow */
  const grid = (across, homeScale, firstHome, cellRow) => ({
    across,
    rowGap: 0.2,
    columns: line(columns, (index) => ({ x: (across - columns) / 2 + index, row: cellRow + 1 })),
    cells: line(cells, (index) => ({
      x: (cellRow ? (across - cells) / 2 : 0) + index,
      row: cellRow,
    })),
    foundations: line(HOMES, (index) => ({ x: firstHome + index * homeScale, row: 0 })),
    homeScale,
  });
  /** @param {number} across @param {number} homeScale */
  const centred = (across, homeScale) => (across - 1 - (HOMES - 1) * homeScale) / 2;
  /** @param {number} between @param {number} homeScale */
  const oneRow = (between, homeScale) => {
    const across = Math.max(columns, cells + between + HOMES);
    const atRight = 2 * centred(across, homeScale) - 0.1 + (1 - homeScale) / 2;
    return grid(across, homeScale, cells ? atRight : centred(across, homeScale), 0);
  };
  const twoRows = grid(columns, SMALL_HOME, centred(columns, SMALL_HOME), 0.95);
  // Where the row is full, smaller foundations leave a gap between them and the cells.
  return [oneRow(0.6, 1), oneRow(0, SMALL_HOME), twoRows];
}

/** Cells and foundations on either side of the columns, for a low table. @param {Piles} piles @returns {Grid} */
export function sideGrid({ columns, cells }) {
  const beside = Math.ceil(cells / HOMES);
  const first = beside && beside + 0.3;
  return {
    across: first + columns + 1.2,
    rowGap: 0.09,
    columns: line(columns, (index) => ({ x: first + index, row: 0 })),
    cells: line(cells, (index) => ({ x: index % beside, row: Math.floor(index / beside) })),
    foundations: line(HOMES, (index) => ({
      x: first + columns + 0.2,
      row: index * SMALL_HOME - 0.03,
    })),
    homeScale: SMALL_HOME,
  };
}

/** @param {number} length @param {(index: number) => Spot} spotOf */
const line = (length, spotOf) => Array.from({ length }, (_, index) => spotOf(index));
