// How far a game has come, as the engine counts it.

/** @import { Board } from "./board.js" */
import { afterAutomatic } from "./automatic.js";
import { goesOn, heightOf, isWon } from "./board.js";
import { suitOf } from "./cards.js";

/** For a card above no lower card, above a lower one, and above a lower one of its suit. */
const WEIGHTS = { alternating: [1, 2, 2], suit: [0, 2, 3] };

/**
 * From 0 to 100, and 100 only for a win: the share of the start's disorder that is cleared.
 * @param {Board} start
 * @param {Board} board
 */
export function solved(start, board) {
  if (isWon(board)) return 100;
  const atStart = disorder(afterAutomatic(start));
  const cleared = atStart - disorder(board);
  return cleared > 0 ? Math.min(Math.floor((100 * cleared) / atStart), 99) : 0;
}

/** Weigh the cards that are not built on the one beneath. @param {Board} board */
function disorder(board) {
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
