/** @import { Card } from "../rules/cards.js" */
/** @import { Table } from "./table.js" */
import { pileAt } from "../rules/board.js";
import { HOME, isColumn } from "../rules/notation.js";

/** The place on the table that the arrow keys point at. */
export class Cursor {
  visible = false;
  /** A pile, or "h" and a suit. */
  #slot = "1";
  /** How many cards lie on the one pointed at. */
  #under = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    table.addEventListener("move", () => {
      this.#under = 0;
      this.show(this.visible);
    });
  }

  get pile() {
    return this.#slot.charAt(0);
  }

  /** @returns {Card | null} */
  get card() {
    return this.#cards.at(-1 - this.#under) ?? null;
  }

  get #cards() {
    return this.pile === HOME ? [] : pileAt(this.table.board, this.pile);
  }

  /** @param {boolean} visible */
  show(visible) {
    const { table, card } = this;
    const slot = /** @type {HTMLElement} */ (table.slots.get(this.#slot));
    const element = card ? table.card(card) : slot;
    this.visible = visible;
    // A foundation's base is hidden by its cards, so the mark goes on the top one.
    const marked = this.pile === HOME ? table.landing(HOME, this.#slot) : element;
    table.mark("cursor", visible ? [marked] : []);
    if (!visible) return table.element.removeAttribute("aria-activedescendant");
    table.element.setAttribute("aria-activedescendant", element.id);
    if (card) element.setAttribute("aria-describedby", slot.id);
  }

  /** Left or right, round the columns or round the cells and foundations. @param {number} step */
  across(step) {
    const row = this.#row(isColumn(this.pile));
    this.#enter(
      row[(row.findIndex(([name]) => name === this.#slot) + step + row.length) % row.length][0],
    );
  }

  /** Up or down a column's cards, and past its ends to the other piles. @param {number} step @param {boolean} byPile */
  along(step, byPile) {
    const under = this.#under - step;
    if (!byPile && under >= 0 && under < this.#cards.length) {
      this.#under = under;
      return this.show(true);
    }
    const here = this.table.layout.slots.get(this.#slot)?.x ?? 0;
    const row = this.#row(!isColumn(this.pile));
    row.sort(([, one], [, other]) => Math.abs(one.x - here) - Math.abs(other.x - here));
    this.#enter(row[0][0]);
  }

  /** @param {boolean} columns */
  #row(columns) {
    const slots = [...this.table.layout.slots].filter(([name]) => isColumn(name) === columns);
    return slots.sort(([, one], [, other]) => one.y - other.y || one.x - other.x);
  }

  /** @param {string} slot */
  #enter(slot) {
    this.#slot = slot;
    this.#under = 0;
    this.show(true);
  }
}
