import { afterAutomatic } from "./automatic.ts";
import type { Board } from "./board.ts";
import { isWon } from "./board.ts";
import { IllegalMove } from "./errors.ts";
import { applyMove } from "./moves.ts";

export const UNDO = "undo";
export const RESTART = "restart";

/** Plays from `start` with automatic moves. A refused action changes nothing. */
export class Game {
  /** The moves that undo leads back through, each with the position before it. */
  history: { board: Board; move: string }[] = [];
  /** The moves that were undone, the next one to redo last. */
  undone: string[] = [];
  /** Accepted moves. Undo and restart refund nothing. */
  moves = 0;

  board: Board;

  constructor(
    readonly start: Board,
    actions: Iterable<string> = [],
  ) {
    this.board = afterAutomatic(start);
    for (const action of actions) this.act(action);
  }

  /** Take a move, "undo" or "restart", and return it in our written form. */
  act(action: string) {
    if (isWon(this.board)) throw new IllegalMove({ reason: "already_won" });
    if (action === UNDO) this.#undo();
    else if (action === RESTART) this.#restart();
    else return this.#play(action);
    return action;
  }

  #play(text: string) {
    const { board, move } = applyMove(this.board, text);
    this.history.push({ board: this.board, move });
    if (this.undone.pop() !== move) this.undone = [];
    this.board = afterAutomatic(board);
    this.moves += 1;
    return move;
  }

  #undo() {
    const last = this.history.pop();
    if (!last) throw new IllegalMove({ reason: "nothing_to_undo" });
    this.board = last.board;
    this.undone.push(last.move);
  }

  #restart() {
    this.board = afterAutomatic(this.start);
    this.history = [];
    this.undone = [];
  }
}
