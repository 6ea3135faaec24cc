// Runs: cards in building order at the end of a column, and how many may move at once.

/** @import { Board } from "./board.js" */
import { goesOn, pileAt } from "./board.js";
import { RANKS } from "./cards.js";

/** How many cards at the end of a pile are in order. @param {Board} board @param {string} pile */
export function runLength(board, pile) {
  const cards = pileAt(board, pile);
  let first = Math.max(cards.length - 1, 0);
  while (first > 0 && goesOn(board, cards[first], cards[first - 1])) first -= 1;
  return cards.length - first;
}

/** The most cards that may move together. @param {Board} board */
export function runLimit(board, intoEmptyColumn = false) {
  const rule = board.variant.run_limit;
  if (rule === "none") return RANKS.length;
  return (freeCells(board) + 1) << (rule === "doubling" ? spareColumns(board, intoEmptyColumn) : 0);
}

/** @param {Board} board */
export function explainRunLimit(board, intoEmptyColumn = false) {
  let room = counted(freeCells(board), "free cell");
  if (board.variant.run_limit === "doubling") {
    const noun = intoEmptyColumn ? "other empty column" : "empty column";
    room += `, ${counted(spareColumns(board, intoEmptyColumn), noun)}`;
  }
  return `Only ${counted(runLimit(board, intoEmptyColumn), "card")} can move: ${room}`;
}

/** "no card", "1 card", "2 cards". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count || "no"} ${noun}${count > 1 ? "s" : ""}`;

/** @param {Board} board */
const freeCells = (board) => board.cells.filter((card) => !card).length;

/** @param {Board} board @param {boolean} intoEmptyColumn */
const spareColumns = (board, intoEmptyColumn) =>
  Math.max(board.columns.filter((column) => !column.length).length - Number(intoEmptyColumn), 0);
