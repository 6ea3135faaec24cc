/** @import { Step } from "./steps.js" */
import { channel } from "../shell/channel.js";
import { EVEN_MS, evenSteps } from "./steps.js";

/** A line that leaves the game after action `from`. @typedef {{from: number, steps: Step[], name: string}} Branch */

/** As a speed: every move takes as long as any other. */
export const EVEN = 0;

/** Which step of a game, or of a branch from it, is shown, and the playing of those after it. */
export class Playback {
  #changes = channel();
  onChange = this.#changes.on;
  /** An index into `steps`. */
  at = 0;
  /** @type {Branch | null} */
  branch = null;
  playing = false;
  /** Whether the next move is pointed out, in place of the last. */
  looksAhead = false;
  /** How many times faster than it happened, or `EVEN`. */
  speed = 1;
  /** When the present step was due, on the page's clock. */
  #since = 0;
  #timer = 0;

  /** @param {Step[]} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.game = game;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get steps() {
    return this.branch?.steps ?? this.game;
  }

  get step() {
    return this.steps[this.at];
  }

  get last() {
    return this.steps.length - 1;
  }

  /** The game's action that is shown, or that the branch leaves from. */
  get seq() {
    return this.branch?.from ?? this.at;
  }

  /** The game's clock, which runs on between moves while they are played. */
  get elapsedMs() {
    const { elapsedMs } = this.game[this.seq];
    if (!this.playing || this.branch) return elapsedMs;
    const passedMs = (performance.now() - this.#since) * this.speed;
    return elapsedMs + Math.min(passedMs, this.game[this.at + 1].thinkingMs);
  }

  /** Stop at a step of what is shown. @param {number} at */
  go(at) {
    this.#show(Math.min(Math.max(at, 0), this.last), false);
  }

  /** Stop at a step of the game itself. @param {number} seq */
  goToSeq(seq) {
    this.branch = null;
    this.go(seq);
  }

  /** Stop just before one of the game's actions, and point it out. @param {number} seq */
  pointOut(seq) {
    this.branch = null;
    this.#show(seq - 1, false, { looksAhead: true });
  }

  /** @param {number} from @param {string[]} moves */
  explore(from, moves, name = "The solver's line", at = 0) {
    const fork = this.game[from];
    const steps = evenSteps(fork.board, moves);
    for (const step of steps) step.moves += fork.moves;
    this.branch = { from, steps, name };
    this.go(at);
  }

  /** Pause, or play on; at the end, play from the start. */
  toggle() {
    this.#show(this.at === this.last ? 0 : this.at, !this.playing);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#show(this.at, this.playing);
  }

  /** @param {number} at @param {boolean} playing */
  #show(at, playing, { since = performance.now(), looksAhead = false } = {}) {
    clearTimeout(this.#timer);
    this.at = at;
    this.playing = playing && at < this.last;
    this.looksAhead = looksAhead;
    this.#since = since;
    if (this.playing) {
      // Counted from when this step was due, so that late timers do not add up.
      const due = since + (this.speed ? this.steps[at + 1].thinkingMs / this.speed : EVEN_MS);
      // Timers overflow after 24 days, and a game may rest for 30.
      const waitMs = Math.min(due - performance.now(), 2 ** 31 - 1);
      this.#timer = setTimeout(() => this.#show(at + 1, true, { since: due }), waitMs);
    }
    this.#changes.emit(null);
  }
}
