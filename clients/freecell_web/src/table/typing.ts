import type { Board } from "#rules/board.ts";
import { pileAt, piles } from "#rules/board.ts";
import { runAt, stepsOf } from "#rules/choices.ts";
import { isColumn, parseMove } from "#rules/notation.ts";

/**
 * Turns keys into moves. A move plays at its second character; where several cards could go into
 * an empty column it waits for a count, with or without its "v", or for Enter.
 */
export class Typing {
  /** The move so far. */
  text = "";
  /** The longest move that the text could become, while it waits for a count. */
  #longest = "";
  /** Whether a "v" came after a move that had no need of it, so that its count is spare too. */
  #spareCount = false;

  /**
   * @param key In lower case.
   * @returns A move to play, or else whether the key was part of one.
   */
  take(board: Board, key: string): string | boolean {
    const spare = this.#spareCount;
    this.#spareCount = key === "v" && !this.text;
    if (this.#spareCount || (spare && /^[1-9a-d]$/.test(key))) return true;
    if (!this.text) return /^[0-9a-gi]$/.test(key) && this.#wait(key);
    if (key === "escape") return this.#wait("");
    if (key === "backspace") return this.#wait(this.text.slice(0, -1));
    if (this.text.length === 1) return /^[0-9a-i]$/.test(key) && this.#aim(board, this.text + key);
    const move = this.text.slice(0, 2);
    if (key === "v") return this.#wait(`${move}v`);
    if (key === "enter" || key === " ") return this.#play(this.#longest);
    return /^[1-9a-d]$/.test(key) && this.#play(`${move}v${key}`);
  }

  clear() {
    this.text = "";
  }

  /** The most cards that the waiting move may carry. */
  get most() {
    return parseMove(this.#longest).count ?? 1;
  }

  #aim(board: Board, move: string) {
    const { source, target } = parseMove(move);
    const exist = piles(board).includes(source) && piles(board).includes(target);
    if (!exist || !isColumn(target) || pileAt(board, target).length) return this.#play(move);
    const run = runAt(board, source);
    const steps = run.flatMap((card) => stepsOf(board, card));
    this.#longest = steps.find((step) => step.move.startsWith(move))?.move ?? move;
    return this.most > 1 ? this.#wait(move) : this.#play(move);
  }

  #wait(text: string) {
    this.text = text;
    return true;
  }

  #play(move: string) {
    this.clear();
    return move;
  }
}
