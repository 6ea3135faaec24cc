// Cards and layouts as illustrations.

/** @import { Variant } from "../variants.js" */
import { DECK, SUITS } from "../rules/cards.js";
import { cardFace } from "../table/faces.js";
import { h, svg } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./pictures.css");

/** @param {string} card */
function cardPicture(card) {
  return h("span", { class: "card-picture" }, cardFace(card));
}

/** A column of overlapping cards; with none, an empty place. @param {string[]} cards */
export function pilePicture(...cards) {
  return h("span", { class: "pile-picture" }, cards.map(cardPicture));
}

/** A hand of cards, spread out. @param {string[]} cards */
export function fanPicture(...cards) {
  const leaves = cards.map(cardPicture);
  leaves.forEach((leaf, index) => {
    leaf.style.setProperty("--turn", `${index - (cards.length - 1) / 2}`);
  });
  return h("div", { class: "fan-picture roomy", "aria-hidden": true }, leaves);
}

const WIDTH = 130;
const STEP = 10.5;
const STRIP = 4.2;

/** Where a game's cards lie at the deal, all face down. @param {Variant} variant */
export function layoutPicture(variant) {
  const { columns, cells, dealt_to_cells, has_beak } = variant;
  const startHome = has_beak ? SUITS.length - 1 : 0;
  const places = cells + SUITS.length;
  const left = (/** @type {number} */ steps) => (WIDTH - steps * STEP + 1.5) / 2;
  const place = (/** @type {string} */ kind, /** @type {number} */ x, y = 1) =>
    svg("rect", { class: kind, x, y, width: 9, height: 12.6, rx: 1.3 });

  const top = Array.from({ length: places }, (_, index) => {
    const x = left(places) + index * STEP;
    if (index < cells) return place(index < dealt_to_cells ? "dealt" : "cell", x - 1.5);
    return place(index - cells < startHome ? "dealt" : "foundation", x + 1.5);
  });
  const dealt = Array.from({ length: DECK.length - dealt_to_cells - startHome }, (_, index) =>
    place(
      "dealt",
      left(columns) + (index % columns) * STEP,
      18 + Math.floor(index / columns) * STRIP,
    ),
  );
  const attributes = { class: "layout-picture", viewBox: `0 0 ${WIDTH} 57`, "aria-hidden": true };
  return svg("svg", attributes, top, dealt);
}
