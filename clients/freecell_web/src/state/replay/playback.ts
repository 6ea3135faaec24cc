import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { EVEN_MS, evenSteps, type Step } from "./steps.ts";

/** A line that leaves the game after action `from`. */
interface Branch {
  from: number;
  steps: Step[];
  /** Whether it begins with a move of the player's, and not the solver's. */
  isTried: boolean;
}

interface Position {
  /** An index into the steps of the branch, or else of the game. */
  at: number;
  branch: Branch | null;
  playing: boolean;
  /** Whether the next move is pointed out, in place of the last. */
  looksAhead: boolean;
  /** When this step was due, on the page's clock. */
  since: number;
}

/** As a speed: every move takes as long as any other. */
export const EVEN = 0;

const AT_REST = { playing: false, looksAhead: false, since: 0 };

/** Which step of a game, or of a branch from it, is shown, and the playing of those after it. */
export class Playback {
  readonly position = signal<Position>({ ...AT_REST, at: 0, branch: null });
  /** How many times faster than it happened, or `EVEN`. */
  readonly speed = signal(1);
  #timer = 0;

  constructor(
    readonly game: Step[],
    at = 0,
  ) {
    this.goToSeq(at);
  }

  get at() {
    return this.position.value.at;
  }

  get branch() {
    return this.position.value.branch;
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
    const { playing, branch, since, at } = this.position.value;
    const { elapsedMs } = this.game[this.seq];
    if (!playing || branch) return elapsedMs;
    const passedMs = (performance.now() - since) * this.speed.value;
    return elapsedMs + Math.min(passedMs, this.game[at + 1].thinkingMs);
  }

  /** Stop at a step of what is shown. */
  go(at: number) {
    this.#show({ at, branch: this.branch });
  }

  /** Stop at a step of the game itself. */
  goToSeq(seq: number) {
    this.#show({ at: seq, branch: null });
  }

  /** Stop just before one of the game's actions, and point it out. */
  pointOut(seq: number) {
    this.#show({ at: seq - 1, branch: null, looksAhead: true });
  }

  explore(from: number, moves: string[], isTried = false) {
    const fork = this.game[from];
    const steps = evenSteps(fork.board, moves);
    for (const step of steps) step.moves += fork.moves;
    this.#show({ at: Number(isTried), branch: { from, steps, isTried } });
  }

  /** Pause, or play on; at the end, play from the start. */
  toggle() {
    const { at, branch, playing } = this.position.value;
    this.#show({ at: at === this.last ? 0 : at, branch, playing: !playing });
  }

  setSpeed(speed: number) {
    const { at, branch, playing } = this.position.value;
    this.speed.value = speed;
    this.#show({ at, branch, playing });
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #show(wanted: Pick<Position, "at" | "branch"> & Partial<Position>) {
    this.stop();
    const { branch, since = performance.now() } = wanted;
    const steps = branch?.steps ?? this.game;
    const at = Math.min(Math.max(wanted.at, 0), steps.length - 1);
    const playing = Boolean(wanted.playing) && at < steps.length - 1;
    if (playing) {
      const speed = this.speed.peek();
      // Counted from when this step was due, so that late timers do not add up.
      const due = since + (speed ? steps[at + 1].thinkingMs / speed : EVEN_MS);
      const next = () => this.#show({ at: at + 1, branch, playing, since: due });
      // Timers overflow after 24 days, and a game may rest for 30.
      this.#timer = window.setTimeout(next, Math.min(due - performance.now(), 2 ** 31 - 1));
    }
    this.position.value = { ...AT_REST, ...wanted, at, playing, since };
  }
}

/** A playback that lasts as long as the component, and opens at the given step. */
export function usePlayback(steps: () => Step[], at = 0) {
  const playback = useMemo(() => new Playback(steps(), at), []);
  useLayoutEffect(() => () => playback.stop(), []);
  return playback;
}
