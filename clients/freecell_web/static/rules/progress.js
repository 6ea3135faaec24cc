// How far a game has come, as the engine counts it.

/** @import { Board } from "./board.js" */
import { goesOn, heightOf, isWon } from "./board.js";

/**
 * From 0 to 100, and 100 only for a win: the share of the start's disorder that is cleared.
 * @param {Board} start
 * @param {Board} board
 */
export function solved(start, board) {
  if (isWon(board)) return 100;
  const atStart = disorder(start);
  const cleared = atStart - disorder(board);
  return cleared > 0 ? Math.min(Math.floor((100 * cleared) / atStart), 99) : 0;
}

/** @param {Board} board */
function disorder(board) {
  let total = 0;
  for (const column of board.columns) {
    let lowest = Infinity;
    for (const [row, card] of column.entries()) {
      const height = heightOf(board, card);
      if (height <= lowest) lowest = height;
      else if (!goesOn(board, card, column[row - 1])) total += 1;
    }
  }
  return total;
}
