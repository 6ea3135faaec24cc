/** @import { Spot } from "./aim.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Point } from "./layout.js" */
import { bestMove } from "../rules/choices.js";
import { HOME } from "../rules/notation.js";

const DOUBLE_MS = 400;
const DOUBLE_DISTANCE = 8;

/** What clicks and taps do. Of the two in a double click, only one ever moves a card. */
export class Taps {
  /** @type {{time: number, point: Point, card: string | null, held: boolean, moved: boolean} | null} */
  #last = null;

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
  }

  /** @param {Spot | null} spot @param {{point: Point, time: number, touch: boolean}} tap */
  take(spot, { point, time, touch }) {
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
    const { clickHome, oneTap } = hand.player.habits();
    const best = card && !held ? bestMove(before, card) : null;
    if (best && ((touch && oneTap) || (clickHome && best.endsWith(HOME)))) hand.player.play(best);
    else if (spot) hand.choose(spot.pile, card);
    else hand.release();
    this.#last = { time, point, card, held, moved: hand.table.board !== before };
  }

  /** Something else came between two taps. */
  forget() {
    this.#last = null;
  }
}

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
