// Automatic moves: exposed cards go home by themselves when no column can need them.

/** @import { Board } from "./board.js" */
/** @import { Card } from "./cards.js" */
import { heightOf, neededCards, pileAt, piles } from "./board.js";
import { isRed, SUITS } from "./cards.js";
import { applyMove } from "./moves.js";
import { HOME } from "./notation.js";

/** @param {Board} board @returns {Board} */
export function afterAutomatic(board) {
  const safe = neededCards(board).filter((card) => isSafe(board, card));
  const source = piles(board).find((pile) => safe.includes(pileAt(board, pile).at(-1) ?? ""));
  return source ? afterAutomatic(applyMove(board, source + HOME).board) : board;
}

/** @param {Board} board @param {Card} card */
function isSafe(board, card) {
  const height = heightOf(board, card);
  if (board.variant.builds === "suit" || height <= 1) return true;
  const opposite = isRed(card) ? "CS" : "DH";
  return [...opposite].every((suit) => board.heights[SUITS.indexOf(suit)] >= height);
}
