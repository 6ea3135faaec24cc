// Numbered deals, the same as in Microsoft FreeCell and FreeCell Pro.

import type { Layout } from "./board.ts";
import { DECK, rankOf, SUITS, suitOf } from "./cards.ts";
import { VARIANTS } from "./variants.ts";

/** The deck in the order in which a deal lays it out. */
function shuffle(deal: number) {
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
 * @param cells If fewer than usual.
 */
export function dealLayout(deal: number, key: string, cells?: number | null): Layout {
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
