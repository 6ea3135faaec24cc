import { effect } from "@preact/signals";
import { language } from "#i18n/language.ts";
import { type Board, pileAt, topAtHome } from "#rules/board.ts";
import { type Card, DECK, suitOf } from "#rules/cards.ts";
import { applyMove } from "#rules/moves.ts";
import { HOME, isColumn } from "#rules/notation.ts";
import { h } from "#ui/dom.ts";
import { t } from "#words";
import { FLIGHT_MS, fly, homewardDelays, land, seenAt, translate } from "./animate.ts";
import { cardBody, cardFace, foundationFace, rankFace } from "./faces.ts";
import { type Layout, layOut, type Place, placeCards, slotAt } from "./layout.ts";
import { letters } from "./letters.ts";
import { afterPaint } from "./paint.ts";
import * as settings from "./settings.ts";
import { describeCard, describeSlot } from "./speech.ts";
import { variantName } from "./words.ts";
import "./table.css";

export interface TableOptions {
  /** Whether the cards are dealt in. */
  dealIn?: boolean;
  /** Overrides the viewer's setting. */
  largePrint?: boolean;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let tables = 0;

/**
 * Shows positions, at whatever size its element is given, as the viewer's settings say. It takes no
 * input by itself. It fires "move" when it shows another position, and "layout" when it lays out
 * the same one anew.
 */
export class Table extends EventTarget {
  /** Where a move cannot be taken back, as in a puzzle, one tap only picks a card up. */
  careful = false;
  readonly cards = new Map<Card, HTMLElement>();
  /** By pile, and a foundation by "h" and its suit. */
  readonly slots = new Map<string, HTMLElement>();
  places = new Map<Card, Place>();
  layout: Layout;
  /** Whether it has shown more than one position. */
  hasMoved = false;
  #tray = h("div", { class: "tray" });
  /** By card. Each is drawn when it is first seen: most begin covered, and they are costly. */
  #bodies = new Map<string, SVGElement>();
  #courts?: Promise<typeof import("./courts.ts") | null>;
  /** By the mark's class. */
  #marked = new Map<string, HTMLElement[]>();
  /** The piles whose names for screen readers are out of date. */
  #changedPiles = new Set<string>();
  #id = `table${++tables}`;
  #size: { width: number; height: number };
  #options: TableOptions;

  /** Fills an empty element until the signal aborts. */
  constructor(
    readonly element: HTMLElement,
    public board: Board,
    signal: AbortSignal,
    options: TableOptions = {},
  ) {
    super();
    this.#options = { ...options };
    element.classList.add("card-table");
    // Measured while it is empty, so that the browser lays the cards out only once.
    this.#size = sizeOf(element);
    this.layout = this.#measure();
    Object.assign(element, { role: "group", dir: "ltr", translate: false });
    element.append(this.#tray);
    for (const name of this.layout.slots.keys()) {
      this.#add(this.slots, name, "slot").dataset.slot = name.charAt(0);
    }
    for (const card of DECK) this.#add(this.cards, card, "playing-card").dataset.card = card;

    const resizing = new ResizeObserver(() => this.#resize());
    resizing.observe(element);
    const stops = [
      () => resizing.disconnect(),
      letters.subscribe(() => this.#drawFaces()),
      effect(() => this.#arrange()),
      language.subscribe(() => this.#nameAll()),
    ];
    for (const stop of stops) signal.addEventListener("abort", stop);
  }

  /** How long animations take: 1 as usual, 0 for none. */
  get pace() {
    return reducedMotion.matches ? 0 : (settings.PACES[settings.speed.peek()] ?? 1);
  }

  /** Show another position of the same game. */
  show(board: Board, animated = true) {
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
      const was = before.get(card) ?? place;
      const element = this.#put(card, place);
      const delay = (delays.get(card) ?? 0) * pace;
      if (place.pile !== was.pile) this.#changedPiles.add(place.pile).add(was.pile);
      // A card that waits for its turn to go home stays covered until the one on it sets off.
      const cover = order.find((other) => liesOn(before.get(other), was));
      if (cover && delay) setTimeout(() => this.#fitFace(card), (delays.get(cover) ?? 0) * pace);
      else this.#fitFace(card);
      if (!pace) land(element);
      else if (translate(place) !== translate(was)) {
        // Cards that wait for their turn to go home must stay under those that leave first.
        const layer = delays.has(card) ? 200 - order.indexOf(card) : place.depth;
        const lift = place.pile === was.pile || delays.has(card) ? 0 : 300;
        const duration = FLIGHT_MS * pace;
        fly(element, [{ transform: from }], { duration, delay, layer: layer + lift });
      }
    }
    if (moved) afterPaint(this.#nameChanged);
    this.dispatchEvent(new Event(moved ? "move" : "layout"));
  }

  card(card: Card) {
    return this.cards.get(card) as HTMLElement;
  }

  place(card: Card) {
    return this.places.get(card) as Place;
  }

  /** What a card would land on in a pile: its top card or its base. */
  landing(pile: string, card: Card) {
    const suit = suitOf(card);
    const top = pile === HOME ? topAtHome(this.board, suit) : pileAt(this.board, pile).at(-1);
    const slot = this.slots.get(pile === HOME ? HOME + suit : pile);
    return top ? this.card(top) : (slot as HTMLElement);
  }

  /** Give a class to these cards and slots alone. */
  mark(name: string, elements: HTMLElement[] = []) {
    for (const element of this.#marked.get(name) ?? []) element.classList.remove(name);
    this.#marked.set(name, elements);
    for (const element of elements) {
      element.classList.add(name);
      // A mark may lift a covered card, or what lay on it.
      if (element.dataset.card) this.#drawBody(element.dataset.card);
    }
  }

  markCards(name: string, cards: Card[] = []) {
    this.mark(
      name,
      cards.map((card) => this.card(card)),
    );
  }

  /** Light up a legal move, and the card that it is for. Without a move, put that light out. */
  pointOut(move?: string | null, purpose?: Card | null) {
    const cards = move ? applyMove(this.board, move).cards : [];
    this.markCards("hinted", cards);
    this.mark("hint-target", move ? [this.landing(move.charAt(1), cards[0])] : []);
    this.markCards("hint-reason", purpose ? [purpose] : []);
  }

  #add(group: Map<string, HTMLElement>, name: string, className: string) {
    const element = h("div", { id: `${this.#id}-${name}`, class: className, role: "img" });
    group.set(name, element);
    return this.element.appendChild(element);
  }

  #put(card: Card, place: Place) {
    const element = this.card(card);
    element.dataset.pile = place.pile;
    element.style.transform = translate(place);
    element.style.setProperty("--depth", `${place.depth + 1}`);
    return element;
  }

  #nameAll() {
    this.element.ariaLabel = t`${{ game: variantName(this.board.variant.key) }} table`;
    this.#changedPiles = new Set([...this.slots.keys()].map(([pile]) => pile));
    this.#nameChanged();
  }

  #nameChanged = () => {
    for (const [name, slot] of this.slots) {
      if (this.#changedPiles.has(name.charAt(0))) slot.ariaLabel = describeSlot(this.board, name);
    }
    for (const [card, { pile }] of this.places) {
      if (!this.#changedPiles.has(pile)) continue;
      this.card(card).ariaLabel = describeCard(card, pile);
      this.card(card).ariaHidden = pile === HOME ? "true" : null;
    }
    this.#changedPiles.clear();
  };

  #drawFaces() {
    const { variant, ranks } = this.board;
    for (const [[pile, suit], slot] of this.slots) {
      if (suit) slot.replaceChildren(foundationFace(suit));
      else if (isColumn(pile) && variant.empty_column_takes === "highest") {
        slot.replaceChildren(rankFace(ranks.slice(-1)));
      }
    }
    for (const [card, element] of this.cards) element.replaceChildren(cardFace(card));
    this.#dropBodies();
    for (const card of this.places.keys()) this.#fitFace(card);
  }

  #drawBody(card: Card) {
    if (this.#bodies.has(card)) return;
    const body = cardBody(card, this.layout.roomy);
    this.#bodies.set(card, body);
    this.card(card).firstElementChild?.append(body);
    this.#courts?.then((courts) => courts?.drawCourts(body));
  }

  #dropBodies() {
    for (const body of this.#bodies.values()) body.remove();
    this.#bodies.clear();
  }

  #fitFace(card: Card) {
    const { covered, indexScale } = this.place(card);
    if (!covered) this.#drawBody(card);
    this.card(card).classList.toggle("covered", covered);
    this.card(card).style.setProperty("--index-scale", indexScale.toFixed(2));
  }

  get #largePrint() {
    return this.#options.largePrint ?? settings.largePrint.value;
  }

  #measure() {
    return layOut(this.board, {
      ...this.#size,
      largePrint: this.#largePrint,
      leftHanded: settings.leftHanded.value,
      cellsBelow: settings.cellsBelow.value,
      notation: settings.notation.value,
    });
  }

  #resize() {
    const { width, height } = sizeOf(this.element);
    if (width === this.#size.width && height === this.#size.height) return;
    this.#size = { width, height };
    this.#arrange();
  }

  #arrange() {
    const wasRoomy = this.layout.roomy;
    this.layout = this.#measure();
    const { cardWidth, cardHeight, roomy, tray } = this.layout;
    // Where the portraits cannot be fetched, the emblems stay.
    if (roomy) this.#courts ??= import("./courts.ts").catch(() => null);
    const { classList, style } = this.element;
    style.setProperty("--card-width", `${cardWidth}px`);
    style.setProperty("--card-height", `${cardHeight}px`);
    classList.toggle("roomy", roomy);
    classList.toggle("large-print", this.#largePrint);
    classList.toggle("colour-blind", settings.colourBlind.value);
    classList.toggle("notation", settings.notation.value);
    for (const [name, slot] of this.slots) {
      slot.style.transform = translate(slotAt(this.layout, name));
    }
    Object.assign(this.#tray.style, {
      transform: translate(tray),
      width: `${tray.width}px`,
      height: `${tray.height}px`,
    });
    this.places = new Map();
    if (roomy !== wasRoomy) this.#dropBodies();
    this.show(this.board, false);
    if (this.#options.dealIn && this.#size.width) this.#dealIn();
  }

  #dealIn() {
    this.#options.dealIn = false;
    if (!this.pace) return;
    const { width, height, cardWidth } = this.layout;
    const deck = { transform: translate({ x: (width - cardWidth) / 2, y: height }) };
    for (const [card, { x, depth }] of this.places) {
      const delay = (depth + x / width) * 32 * this.pace;
      fly(this.card(card), [deck], { duration: FLIGHT_MS * this.pace, delay, layer: depth + 1 });
    }
  }
}

const sizeOf = ({ clientWidth: width, clientHeight: height }: Element) => ({ width, height });

const liesOn = (place: Place | undefined, under: Place) =>
  place?.pile === under.pile && place.depth === under.depth + 1;

const samePlace = (place: Place, other: Place | undefined) =>
  place.pile === other?.pile &&
  place.x === other.x &&
  place.y === other.y &&
  place.covered === other.covered &&
  place.indexScale === other.indexScale;
