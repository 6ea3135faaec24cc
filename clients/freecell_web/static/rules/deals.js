// Numbered deals, the same as in Microsoft FreeCell and FreeCell Pro.

/** @import { Layout } from "../connection/messages.js" */
import { VARIANTS } from "../variants.js";
import { DECK, rankOf, SUITS, suitOf } from "./cards.js";

/** The deck in the order in which a deal lays it out. @param {number} deal */
function shuffle(deal) {
  const deck = [...DECK];
  let state = deal % 2 ** 32;
  return DECK.map((_, drawn) => {
    state = (Math.imul(214013, state) + 2531011) >>> 0;
    const high = state >>> 16;
    const draw = deal < 2 ** 31 ? high & 0x7fff : deal < 2 ** 32 ? high | 0x8000 : high + 1;
    const left = DECK.length - drawn;
    const card = deck[draw % left];
    deck[draw % left] = deck[left - 1];
    return card;
  });
}

/**
 * A deal as dealt, before any automatic move.
 * @param {number} deal @param {string} key The variant's key. @param {number | null} [cells] If fewer than usual.
 * @returns {Layout}
 */
export function dealLayout(deal, key, cells) {
  const variant = VARIANTS[key];
  const shuffled = shuffle(deal);
  const [beak] = shuffled;
  const home = shuffled.filter(
    (card) => variant.has_beak && card !== beak && rankOf(card) === rankOf(beak),
  );
  const cards = shuffled.filter((card) => !home.includes(card));
  const held = cards.splice(cards.length - variant.dealt_to_cells);
  return {
    columns: Array.from({ length: variant.columns }, (_, column) =>
      cards.filter((_, place) => place % variant.columns === column),
    ),
    cells: Array.from({ length: cells ?? variant.cells }, (_, cell) => held[cell] ?? null),
    foundations: Object.fromEntries(
      [...SUITS].map((suit) => [suit, home.find((card) => suitOf(card) === suit) ?? null]),
    ),
  };
}
