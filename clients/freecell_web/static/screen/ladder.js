// Names that fill their box, whether two or a hundred, and slide when their order changes.

import { every } from "../shell/timers.js";
import { fill, h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./ladder.css");

/**
 * @typedef {object} Rung
 * @property {string} player
 * @property {string} name
 * @property {boolean} [bot]
 * @property {number | string} [place]
 * @property {boolean} [medal] Whether a place among the first three has earned one.
 * @property {string} [note] Small, before the figure.
 * @property {string} [figure]
 * @property {number} [bar] From 0 to 100.
 * @property {boolean} [faint]
 */

/**
 * @typedef {object} Room
 * @property {number} columns At most.
 * @property {number} rows At most. Of more names than fit, the later ones take turns.
 * @property {number} [single] Up to so many names stay in one column.
 */

const TURN_MS = 4000;
/** A box is filled best with about so many times more rows than columns. */
const ROWS_PER_COLUMN = 4.5;

export class Ladder {
  /** @type {Rung[]} */
  #rungs = [];
  /** @type {Map<string, HTMLElement>} */
  #items = new Map();
  #turn = 0;
  #room;

  /** @param {string} label @param {Room} room @param {AbortSignal} signal */
  constructor(label, room, signal) {
    this.#room = room;
    this.element = h("div", { class: "ladder numeric", role: "list", "aria-label": label });
    const turn = () => {
      this.#turn += 1;
      this.show(this.#rungs);
    };
    every(TURN_MS, turn, signal);
  }

  /** @param {Rung[]} rungs In order. */
  show(rungs) {
    this.#rungs = rungs;
    const { single = 12, ...most } = this.#room;
    const wanted = rungs.length <= single ? 1 : Math.sqrt(rungs.length / ROWS_PER_COLUMN);
    const columns = Math.min(Math.ceil(wanted), most.columns);
    const rows = Math.min(Math.ceil(rungs.length / columns), most.rows) || 1;
    const shown = inTurn(rungs, columns * rows, this.#turn);
    this.element.style.setProperty("--columns", `${columns}`);
    this.element.style.setProperty("--rows", `${rows}`);

    const before = this.#items;
    this.#items = new Map();
    for (const [index, rung] of shown.entries()) {
      // Two racers who turn out to be one player have one id.
      const key = this.#items.has(rung.player) ? `${rung.player} ${index}` : rung.player;
      // An item stays where it is in the document, since moving it would cut its slide short.
      const item = before.get(key) ?? this.element.appendChild(h("div", { role: "listitem" }));
      before.delete(key);
      this.#items.set(key, item);
      item.style.setProperty("--column", `${Math.floor(index / rows)}`);
      item.style.setProperty("--row", `${index % rows}`);
      item.ariaPosInSet = `${rungs.indexOf(rung) + 1}`;
      item.ariaSetSize = `${rungs.length}`;
      draw(item, rung);
    }
    for (const item of before.values()) item.remove();
  }
}

/** The first half of the room stays with the leaders. @param {Rung[]} rungs @param {number} room @param {number} turn */
function inTurn(rungs, room, turn) {
  if (rungs.length <= room) return rungs;
  const kept = Math.ceil(room / 2);
  const page = room - kept;
  const pages = Math.ceil((rungs.length - kept) / page);
  const first = Math.min(kept + (turn % pages) * page, rungs.length - page);
  return [...rungs.slice(0, kept), ...rungs.slice(first, first + page)];
}

/** @param {HTMLElement} item @param {Rung} rung */
function draw(item, { name, bot, place, medal, note, figure, bar = 0, faint = false }) {
  item.classList.toggle("faint", faint);
  item.style.setProperty("--bar", `${bar}%`);
  item.style.setProperty("--letters", `${name.length}`);
  fill(
    item,
    place && h("span", { class: "ladder-place", "data-medal": medal && `${place}` }, place),
    h("bdi", null, name),
    bot && h("small", null, "bot"),
    h("span", { class: "ladder-figure" }, note && h("small", null, note), figure),
  );
}
