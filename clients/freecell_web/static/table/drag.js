/** @import { Card } from "../rules/cards.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Point } from "./layout.js" */
import { cardsFrom, pileAt } from "../rules/board.js";
import { dropTarget } from "./aim.js";
import { FLIGHT_MS, fly, land, translate } from "./animate.js";

/** A run that follows the pointer. */
export class Drag {
  /** @type {string | undefined} */
  #target;
  /** @type {Point | undefined} */
  #pointer;

  /** @param {Hand} hand @param {Card} card The card that the hand holds. @param {Point} grip */
  constructor(hand, card, grip) {
    this.hand = hand;
    this.card = card;
    this.grip = grip;
    this.cards = cardsFrom(hand.table.board, card);
    const elements = this.cards.map((each) => hand.table.card(each));
    elements.forEach(land);
    hand.table.mark("dragged", elements);
    const { pile, depth } = hand.table.place(card);
    const below = pileAt(hand.table.board, pile)[depth - 1];
    hand.table.mark("exposed", below ? [hand.table.card(below)] : []);
  }

  /** @param {Point} pointer */
  follow(pointer) {
    const { table, targets } = this.hand;
    this.#pointer = pointer;
    /** @param {Card} card */
    const carried = (card) => ({
      x: table.place(card).x + pointer.x - this.grip.x,
      y: table.place(card).y + pointer.y - this.grip.y,
    });
    for (const card of this.cards) table.card(card).style.transform = translate(carried(card));
    const source = table.place(this.card).pile;
    const target = dropTarget(table.layout, {
      pointer,
      corner: carried(this.card),
      source,
      targets,
    });
    if (target === this.#target) return;
    this.#target = target;
    table.mark(
      "aimed",
      target && targets.includes(target) ? [table.landing(target, this.card)] : [],
    );
  }

  /** Take the run up again after the table has laid its cards out anew. */
  resume() {
    this.follow(this.#pointer ?? this.grip);
  }

  /** Whether the run is still over the pile that it came from. */
  get atSource() {
    return this.#target === this.hand.table.place(this.card).pile;
  }

  drop() {
    if (this.#target) this.hand.drop(this.#target);
    this.cancel();
  }

  /** Send back whatever has not found a new place. */
  cancel() {
    const { table } = this.hand;
    this.hand.release();
    table.mark("dragged");
    table.mark("exposed");
    table.mark("aimed");
    for (const card of this.cards) {
      const element = table.card(card);
      const from = element.style.transform;
      element.style.transform = translate(table.place(card));
      if (from === element.style.transform || !table.pace) continue;
      const layer = 300 + table.place(card).depth;
      fly(element, [{ transform: from }], { duration: FLIGHT_MS * table.pace, layer });
    }
  }
}
