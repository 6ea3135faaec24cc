// Runs: cards in building order at the end of a column, and how many may move at once.

import type { Board } from "./board.ts";
import { goesOn, pileAt } from "./board.ts";
import { RANKS } from "./cards.ts";
import type { RunTooLong } from "./errors.ts";

/** How many cards at the end of a pile are in order. */
export function runLength(board: Board, pile: string) {
  const cards = pileAt(board, pile);
  let first = Math.max(cards.length - 1, 0);
  while (first > 0 && goesOn(board, cards[first], cards[first - 1])) first -= 1;
  return cards.length - first;
}

/** The most cards that may move together. */
export function runLimit(board: Board, intoEmptyColumn = false) {
  const rule = board.variant.run_limit;
  if (rule === "none") return RANKS.length;
  return (freeCells(board) + 1) << (rule === "doubling" ? spareColumns(board, intoEmptyColumn) : 0);
}

export const runTooLong = (board: Board, intoEmptyColumn = false): RunTooLong => ({
  reason: "run_too_long",
  limit: runLimit(board, intoEmptyColumn),
  cells: freeCells(board),
  columns: board.variant.run_limit === "doubling" ? spareColumns(board, intoEmptyColumn) : null,
  intoEmptyColumn,
});

const freeCells = (board: Board) => board.cells.filter((card) => !card).length;

const spareColumns = (board: Board, intoEmptyColumn: boolean) =>
  Math.max(board.columns.filter((column) => !column.length).length - Number(intoEmptyColumn), 0);
