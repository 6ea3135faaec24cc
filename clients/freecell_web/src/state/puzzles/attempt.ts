// One try at a puzzle. A move shows at once, and its verdict follows.

import { batch, computed, signal } from "@preact/signals";
import { connection } from "#connection/connection.ts";
import { isRefusal } from "#connection/errors.ts";
import type { Text } from "#i18n/text.ts";
import type { PuzzleInfo } from "#messages";
import { type Board, makeBoard, pileAt } from "#rules/board.ts";
import { Game } from "#rules/game.ts";
import type { Step } from "#rules/moves.ts";
import { isCell, isColumn } from "#rules/notation.ts";

interface Verdict {
  /** playing, solved or missed. */
  state: string;
  /** The player's, and what this attempt changed. A judge that is no server knows neither. */
  rating?: number;
  change?: number;
}

export interface Solution {
  line: string[];
  reasons: Text[];
}

interface Judge {
  /** Of the last of these moves. */
  move(played: string[]): Promise<Verdict>;
  resign(): Promise<Verdict>;
  solution(): Promise<Solution>;
}

export class Attempt {
  readonly start: Board;
  readonly played = signal<string[]>([]);
  /** How many of those are known to be right. */
  readonly confirmed = signal(0);
  readonly verdict = signal<Verdict>({ state: "playing" });
  /** Why moves were taken back unjudged, such as another tab's being ahead. */
  readonly failure = signal<unknown>(null);
  readonly board = computed(() => new Game(this.start, this.played.value).board);
  readonly #judge: Judge;
  #delivery = Promise.resolve();

  constructor(
    readonly puzzle: PuzzleInfo,
    judge: Judge,
  ) {
    this.start = makeBoard(puzzle.variant, puzzle.board);
    this.played.value = puzzle.played;
    this.confirmed.value = puzzle.played.length;
    this.#judge = judge;
  }

  get isOver() {
    return this.verdict.value.state !== "playing";
  }

  /** It was missed by a move, and not given up. */
  get wentWrong() {
    return this.isOver && this.played.value.length > this.confirmed.value;
  }

  get movesLeft() {
    return this.puzzle.moves - this.played.value.length;
  }

  /** Takes a legal move in our written form. */
  play(move: string) {
    this.played.value = [...this.played.peek(), move];
    this.#delivery = this.#delivery.then(() => this.#deliverNext());
  }

  async resign() {
    await this.#delivery;
    if (!this.isOver) this.verdict.value = await this.#judge.resign();
  }

  solution = () => this.#judge.solution();

  async #deliverNext() {
    const right = this.confirmed.peek();
    const sent = this.played.peek().slice(0, right + 1);
    if (this.isOver || sent.length === right) return;
    try {
      const verdict = await this.#judge.move(sent);
      batch(() => {
        if (verdict.state === "missed") this.played.value = sent;
        else this.confirmed.value = sent.length;
        this.verdict.value = verdict;
      });
    } catch (error) {
      this.played.value = sent.slice(0, right);
      // An attempt that has ended elsewhere is left as it is by resigning, which tells how.
      const ended = isRefusal(error, "game_over") && (await this.#judge.resign().catch(() => null));
      if (ended) this.verdict.value = ended;
      else this.failure.value = error;
    }
  }
}

export function serverAttempt(puzzle: PuzzleInfo, signal: AbortSignal) {
  const { attempt } = puzzle;
  const options = { signal, retry: true };
  return new Attempt(puzzle, {
    move: (played) =>
      connection.request(
        "puzzle.move",
        { attempt, seq: played.length, move: played[played.length - 1] },
        options,
      ),
    resign: () => connection.request("puzzle.resign", { attempt }, options),
    async solution() {
      const { line, reasons } = await connection.request("puzzle.solution", { attempt }, options);
      return { line, reasons: reasons.map(({ sentence }) => sentence) };
    },
  });
}

/** Whether a move only takes a card from cell to cell, or a whole column to an empty one. */
export function isIdle(before: Board, { board, move: [source, target] }: Step) {
  if (isCell(source)) return isCell(target);
  return isColumn(target) && !pileAt(before, target).length && !pileAt(board, source).length;
}
