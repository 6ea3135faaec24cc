import { bestMove } from "#rules/choices.ts";
import { HOME } from "#rules/notation.ts";
import type { Spot } from "./aim.ts";
import type { Hand } from "./hand.ts";
import type { Point } from "./layout.ts";
import { clickHome, oneTap } from "./settings.ts";

const DOUBLE_MS = 400;
const DOUBLE_DISTANCE = 8;

interface Tap {
  time: number;
  point: Point;
  card: string | null;
  /** Whether a run was in hand before it. */
  held: boolean;
  moved: boolean;
}

/** What clicks and taps do. Of the two in a double click, only one ever moves a card. */
export class Taps {
  #last: Tap | null = null;

  constructor(readonly hand: Hand) {}

  take(spot: Spot | null, point: Point, time: number) {
    const { hand } = this;
    const card = spot?.card ?? null;
    const last = this.#last && time - this.#last.time < DOUBLE_MS ? this.#last : null;
    this.#last = null;
    if (last?.moved && distance(point, last.point) <= DOUBLE_DISTANCE) {
      // A card that has just been put down may be wanted again at once, as from a cell.
      if (card && last.held) hand.pick(card);
      return;
    }
    if (card && last && !last.moved && last.card === card) return hand.sendToBestPlace(card);

    const before = hand.table.board;
    const held = Boolean(hand.held);
    const best = card && !held && !hand.table.careful ? bestMove(before, card) : null;
    if (best && (oneTap.value || (clickHome.value && best.endsWith(HOME)))) hand.player.play(best);
    else if (spot) hand.choose(spot.pile, card);
    else hand.release();
    this.#last = { time, point, card, held, moved: hand.table.board !== before };
  }

  /** Something else came between two taps. */
  forget() {
    this.#last = null;
  }
}

export const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
