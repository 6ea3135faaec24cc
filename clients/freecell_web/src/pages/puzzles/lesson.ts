// A solution that is played out, a move at a time, with the solver's reason for each.

import { signal } from "@preact/signals";
import { every } from "#connection/timers.ts";
import { Game } from "#rules/game.ts";
import type { Attempt, Solution } from "#state/puzzles/attempt.ts";

/** Long enough to read a reason and find its cards. */
const STEP_MS = 2600;

export class Lesson {
  /** How many of its moves have been made. */
  readonly done = signal(0);
  readonly #boards;
  readonly #playing = new AbortController();

  /** After a miss it begins where the player went wrong, and plays on by itself. */
  constructor(
    attempt: Attempt,
    readonly solution: Solution,
    signal: AbortSignal,
  ) {
    const { line } = solution;
    const game = new Game(attempt.start, line);
    this.#boards = [...game.history.map(({ board }) => board), game.board];
    const right = attempt.played.peek().slice(0, attempt.confirmed.peek());
    this.done.value = Math.max(
      line.findIndex((move, turn) => move !== right[turn]),
      0,
    );
    every(STEP_MS, () => this.#go(1), AbortSignal.any([signal, this.#playing.signal]));
  }

  get view() {
    const done = this.done.value;
    return { board: this.#boards[done], move: this.solution.line.at(done) };
  }

  get reason() {
    return this.solution.reasons.at(this.done.value);
  }

  /** The player takes over. */
  step(by: number) {
    this.stop();
    this.#go(by);
  }

  stop() {
    this.#playing.abort();
  }

  #go(by: number) {
    this.done.value = Math.min(Math.max(this.done.peek() + by, 0), this.solution.line.length);
  }
}
