// How far a game has come, as the engine counts it.

import { afterAutomatic } from "./automatic.ts";
import type { Board } from "./board.ts";
import { goesOn, heightOf, isWon } from "./board.ts";
import { suitOf } from "./cards.ts";

/** For a card above no lower card, above a lower one, and above a lower one of its suit. */
const WEIGHTS = { alternating: [1, 2, 2], suit: [0, 2, 3] };

/** From 0 to 100, and 100 only for a win: the share of the start's disorder that is cleared. */
export function solved(start: Board, board: Board) {
  if (isWon(board)) return 100;
  const atStart = disorder(afterAutomatic(start));
  const cleared = atStart - disorder(board);
  return cleared > 0 ? Math.min(Math.floor((100 * cleared) / atStart), 99) : 0;
}

/** Weigh the cards that are not built on the one beneath. */
function disorder(board: Board) {
  const [harmless, aboveLower, aboveOwnSuit] = WEIGHTS[board.variant.builds];
  let total = 0;
  for (const column of board.columns) {
    for (const [row, card] of column.entries()) {
      if (row === 0 || goesOn(board, card, column[row - 1])) continue;
      const height = heightOf(board, card);
      const lower = column.slice(0, row).filter((other) => heightOf(board, other) < height);
      if (lower.map(suitOf).includes(suitOf(card))) total += aboveOwnSuit;
      else total += lower.length ? aboveLower : harmless;
    }
  }
  return total;
}
