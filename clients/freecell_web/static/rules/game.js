/** @import { Board } from "./board.js" */
import { afterAutomatic } from "./automatic.js";
import { isWon } from "./board.js";
import { IllegalMove } from "./errors.js";
import { applyMove } from "./moves.js";

export const UNDO = "undo";
export const RESTART = "restart";

/** Plays from `start` with automatic moves. A refused action changes nothing. */
export class Game {
  /** The moves that undo leads back through, each with the position before it.
   * @type {{board: Board, move: string}[]} */
  history = [];
  /** The moves that were undone, the next one to redo last. @type {string[]} */
  undone = [];
  /** Accepted moves. Undo and restart refund nothing. */
  moves = 0;

  /** @param {Board} start @param {Iterable<string>} actions */
  constructor(start, actions = []) {
    this.start = start;
    this.board = afterAutomatic(start);
    for (const action of actions) this.act(action);
  }

  /** Take a move, "undo" or "restart", and return it in our written form. @param {string} action */
  act(action) {
    if (isWon(this.board)) throw new IllegalMove("This game is already won");
    if (action === UNDO) this.#undo();
    else if (action === RESTART) this.#restart();
    else return this.#play(action);
    return action;
  }

  /** @param {string} text */
  #play(text) {
    const { board, move } = applyMove(this.board, text);
    this.history.push({ board: this.board, move });
    if (this.undone.pop() !== move) this.undone = [];
    this.board = afterAutomatic(board);
    this.moves += 1;
    return move;
  }

  #undo() {
    const last = this.history.pop();
    if (!last) throw new IllegalMove("There is nothing to undo");
    this.board = last.board;
    this.undone.push(last.move);
  }

  #restart() {
    this.board = afterAutomatic(this.start);
    this.history = [];
    this.undone = [];
  }
}
