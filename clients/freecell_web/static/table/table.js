/** @import { Board } from "../rules/board.js" */
/** @import { Card } from "../rules/cards.js" */
/** @import { Layout, Place } from "./layout.js" */
import { pileAt } from "../rules/board.js";
import { DECK, SUITS, suitOf } from "../rules/cards.js";
import { HOME, isColumn } from "../rules/notation.js";
import { h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { FLIGHT_MS, fly, homewardDelays, land, seenAt, translate } from "./animate.js";
import { cardFace, foundationFace, rankFace } from "./faces.js";
import { layOut, placeCards, slotAt } from "./layout.js";
import { describeCard, describeSlot } from "./speech.js";

useStyles(import.meta.url, "./table.css");

/**
 * @typedef {object} Look
 * @property {boolean} leftHanded
 * @property {boolean} cellsBelow
 * @property {boolean} colourBlind
 * @property {boolean} largePrint
 * @property {boolean} notation Whether the piles' names are shown.
 * @property {number} pace How long animations take: 1 as usual, 0 for none.
 */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let tables = 0;

/**
 * Shows positions, at whatever size its element is given. It takes no input by itself.
 * It fires "move" when it shows another position, and "layout" when it lays out the same one anew.
 */
export class Table extends EventTarget {
  element = document.createElement("div");
  /** @type {Map<Card, HTMLElement>} */
  cards = new Map();
  /** By pile, and a foundation by "h" and its suit. @type {Map<string, HTMLElement>} */
  slots = new Map();
  /** @type {Map<Card, Place>} */
  places = new Map();
  /** Whether it has shown more than one position. */
  hasMoved = false;
  /** @type {Partial<Look> & {pace: number}} */
  #look = { pace: 1 };
  #tray = h("div", { class: "tray" });
  #hasCourts = false;
  /** By the mark's class. @type {Map<string, HTMLElement[]>} */
  #marked = new Map();
  #id = `table${++tables}`;
  #size = { width: 0, height: 0 };
  #dealing;

  /** @param {Board} board @param {{deal?: boolean}} options Whether the cards are dealt in. */
  constructor(board, { deal = false } = {}) {
    super();
    this.board = board;
    this.layout = this.#measure();
    this.#dealing = deal;
    this.element.className = "card-table";
    this.element.role = "group";
    this.element.ariaLabel = `${board.variant.name} table`;
    this.element.append(this.#tray);
    for (const name of this.layout.slots.keys()) {
      const slot = this.#add(this.slots, name, "slot");
      slot.dataset.slot = name.charAt(0);
      if (name.startsWith(HOME)) slot.append(foundationFace(name.charAt(1)));
      else if (isColumn(name) && board.variant.empty_column_takes === "highest") {
        slot.append(rankFace(board.ranks.slice(-1)));
      }
    }
    for (const card of DECK) {
      const element = this.#add(this.cards, card, "playing-card");
      element.dataset.card = card;
      element.append(cardFace(card));
    }
    this.#arrange();
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  /** Lay the cards out for the element's size. This happens by itself, but only by the next frame. */
  fit() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === this.#size.width && height === this.#size.height) return;
    this.#size = { width, height };
    this.#arrange();
  }

  get pace() {
    return reducedMotion.matches ? 0 : this.#look.pace;
  }

  /** @param {Look} look */
  setLook(look) {
    this.#look = look;
    this.element.classList.toggle("colour-blind", look.colourBlind);
    this.element.classList.toggle("large-print", look.largePrint);
    this.element.classList.toggle("notation", look.notation);
    this.#arrange();
  }

  /** Show another position of the same game. @param {Board} board */
  show(board, animated = true) {
    const before = this.places;
    const after = placeCards(board, this.layout);
    const pace = animated ? this.pace : 0;
    const delays = homewardDelays(before, after);
    const order = [...delays.keys()];
    // Read every starting point before the first write, so that styles are worked out once.
    const moving = [...after]
      .filter(([card, place]) => !samePlace(place, before.get(card)))
      .map(([card, place]) => ({ card, place, from: seenAt(this.card(card)) }));
    const moved = board !== this.board;
    this.hasMoved ||= moved;
    this.board = board;
    this.places = after;
    for (const { card, place, from } of moving) {
      const element = this.#put(card, place);
      const delay = (delays.get(card) ?? 0) * pace;
      // A card that waits for its turn to go home is still covered, and is redrawn as it sets off.
      if (delay) setTimeout(() => this.#drawFace(card), delay);
      else this.#drawFace(card);
      if (!pace) land(element);
      else if (translate(place) !== translate(before.get(card) ?? place)) {
        // Cards that wait for their turn to go home must stay under those that leave first.
        const layer = delays.has(card) ? 200 - order.indexOf(card) : place.depth;
        const lift = place.pile === before.get(card)?.pile || delays.has(card) ? 0 : 300;
        fly(element, [{ transform: from }], {
          duration: FLIGHT_MS * pace,
          delay,
          layer: layer + lift,
        });
      }
    }
    const changed = moving.flatMap(({ card, place }) => [place.pile, before.get(card)?.pile]);
    for (const [name, slot] of this.slots) {
      if (!before.size || changed.includes(name.charAt(0)))
        slot.ariaLabel = describeSlot(board, name);
    }
    this.dispatchEvent(new Event(moved ? "move" : "layout"));
  }

  /** @param {Card} card */
  card(card) {
    return /** @type {HTMLElement} */ (this.cards.get(card));
  }

  /** @param {Card} card */
  place(card) {
    return /** @type {Place} */ (this.places.get(card));
  }

  /** What a card would land on in a pile: its top card or its base. @param {string} pile @param {Card} card */
  landing(pile, card) {
    const suit = suitOf(card);
    const rank = this.board.ranks[this.board.heights[SUITS.indexOf(suit)] - 1];
    const top = pile === HOME ? rank && rank + suit : pileAt(this.board, pile).at(-1);
    const slot = this.slots.get(pile === HOME ? HOME + suit : pile);
    return top ? this.card(top) : /** @type {HTMLElement} */ (slot);
  }

  /** Give a class to these cards and slots alone. @param {string} name @param {HTMLElement[]} elements */
  mark(name, elements = []) {
    for (const element of this.#marked.get(name) ?? []) element.classList.remove(name);
    this.#marked.set(name, elements);
    for (const element of elements) element.classList.add(name);
  }

  /** @param {Map<string, HTMLElement>} group @param {string} name @param {string} className */
  #add(group, name, className) {
    const element = document.createElement("div");
    Object.assign(element, { id: `${this.#id}-${name}`, className, role: "img" });
    group.set(name, element);
    return this.element.appendChild(element);
  }

  /** @param {Card} card @param {Place} place */
  #put(card, place) {
    const element = this.card(card);
    element.dataset.pile = place.pile;
    element.ariaLabel = describeCard(card, place.pile);
    element.ariaHidden = place.pile === HOME ? "true" : null;
    element.style.transform = translate(place);
    element.style.setProperty("--depth", `${place.depth + 1}`);
    return element;
  }

  /** @param {Card} card */
  #drawFace(card) {
    const { covered, indexScale } = this.place(card);
    this.card(card).classList.toggle("covered", covered);
    this.card(card).style.setProperty("--index-scale", indexScale.toFixed(2));
  }

  /** @returns {Layout} */
  #measure() {
    return layOut(this.board, { ...this.#size, ...this.#look });
  }

  #arrange() {
    this.layout = this.#measure();
    const { cardWidth, cardHeight, roomy, tray } = this.layout;
    this.element.style.setProperty("--card-width", `${cardWidth}px`);
    this.element.style.setProperty("--card-height", `${cardHeight}px`);
    this.element.classList.toggle("roomy", roomy);
    for (const [name, slot] of this.slots)
      slot.style.transform = translate(slotAt(this.layout, name));
    Object.assign(this.#tray.style, {
      transform: translate(tray),
      width: `${tray.width}px`,
      height: `${tray.height}px`,
    });
    this.places = new Map();
    this.show(this.board, false);
    if (roomy && !this.#hasCourts) this.#drawCourts();
    if (this.#dealing && this.#size.width) this.#deal();
  }

  async #drawCourts() {
    this.#hasCourts = true;
    // Where the portraits cannot be fetched, the emblems stay.
    const courts = await import("./courts.js").catch(() => null);
    courts?.drawCourts(this.element);
  }

  #deal() {
    this.#dealing = false;
    if (!this.pace) return;
    const { width, height, cardWidth } = this.layout;
    const deck = { transform: translate({ x: (width - cardWidth) / 2, y: height }) };
    for (const [card, { x, depth }] of this.places) {
      const delay = (depth + x / width) * 32 * this.pace;
      fly(this.card(card), [deck], { duration: FLIGHT_MS * this.pace, delay, layer: depth + 1 });
    }
  }
}

/** @param {Place} place @param {Place | undefined} other */
const samePlace = (place, other) =>
  place.pile === other?.pile &&
  place.x === other.x &&
  place.y === other.y &&
  place.covered === other.covered &&
  place.indexScale === other.indexScale;
