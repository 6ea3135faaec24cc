// Automatic moves: exposed cards go home by themselves when no column can need them.

import type { Board } from "./board.ts";
import { heightOf, neededCards, pileAt, piles } from "./board.ts";
import type { Card } from "./cards.ts";
import { isRed, SUITS } from "./cards.ts";
import { applyMove } from "./moves.ts";
import { HOME } from "./notation.ts";

export function afterAutomatic(board: Board): Board {
  const safe = neededCards(board).filter((card) => isSafe(board, card));
  const source = piles(board).find((pile) => safe.includes(pileAt(board, pile).at(-1) ?? ""));
  return source ? afterAutomatic(applyMove(board, source + HOME).board) : board;
}

function isSafe(board: Board, card: Card) {
  const height = heightOf(board, card);
  if (board.variant.builds === "suit" || height <= 1) return true;
  const opposite = isRed(card) ? "CS" : "DH";
  return [...opposite].every((suit) => board.heights[SUITS.indexOf(suit)] >= height);
}
