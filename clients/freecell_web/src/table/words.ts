// The names of games and cards.

import { language } from "#i18n/language.ts";
import { type Card, rankOf, SUITS, suitOf } from "#rules/cards.ts";
import { VARIANTS } from "#rules/variants.ts";
import { plural, t } from "#words";
import { rankLetter } from "./letters.ts";

const VARIANT_NAMES: Record<string, () => string> = {
  freecell: () => t`FreeCell`,
  bakers: () => t`Baker's Game`,
  "eight-off": () => t`Eight Off`,
  seahaven: () => t`Seahaven Towers`,
  penguin: () => t`Penguin`,
};
const RANK_NAMES: Record<string, () => string> = {
  A: () => t`Ace`,
  T: () => "10",
  J: () => t`Jack`,
  Q: () => t`Queen`,
  K: () => t`King`,
};
const CARD_NAMES: Record<string, (rank: string) => string> = {
  C: (rank) => t`${rank} of clubs`,
  D: (rank) => t`${rank} of diamonds`,
  H: (rank) => t`${rank} of hearts`,
  S: (rank) => t`${rank} of spades`,
};
const SUIT_SYMBOLS = "♣♦♥♠";

export const variantName = (key: string) => VARIANT_NAMES[key]();

/** "Penguin", "FreeCell with 2 cells". */
export function rulesName({ variant, cells }: { variant: string; cells?: number | null }) {
  const game = variantName(variant);
  if (typeof cells !== "number" || cells === VARIANTS[variant].cells) return game;
  return plural(cells, {
    0: `${game} with no cells`,
    one: `${game} with # cell`,
    other: `${game} with # cells`,
  });
}

export const rankName = (rank: string) => RANK_NAMES[rank]?.() ?? rank;

/** The card as people say it: "Jack of diamonds". */
export const cardName = (card: Card) => CARD_NAMES[suitOf(card)](rankName(rankOf(card)));

/** The card as its face shows it: "10♠". */
export function cardLabel(card: Card) {
  const label =
    rankLetter(rankOf(card)).replace("T", "10") + SUIT_SYMBOLS[SUITS.indexOf(suitOf(card))];
  // Among words that run right to left, the suit would come before the rank.
  return language.value === "ar" ? `\u2066${label}\u2069` : label;
}
