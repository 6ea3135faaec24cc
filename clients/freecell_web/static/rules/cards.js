/** @typedef {string} Card Two characters, rank and suit: "JD", "TS". */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const DECK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

const SUIT_SYMBOLS = "♣♦♥♠";
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };

/** @param {Card} card */
export const rankOf = (card) => card.charAt(0);

/** @param {Card} card */
export const suitOf = (card) => card.charAt(1);

/** @param {Card} card */
export const isRed = (card) => "DH".includes(suitOf(card));

/** The card as people read it: "10♠". @param {Card} card */
export const cardLabel = (card) =>
  rankOf(card).replace("T", "10") + SUIT_SYMBOLS[SUITS.indexOf(suitOf(card))];

/** The card as people say it: "Jack of diamonds". @param {Card} card */
export const cardName = (card) => `${rankName(rankOf(card))} of ${suitName(suitOf(card))}`;

/** @param {string} suit */
export const suitName = (suit) => SUIT_NAMES[SUITS.indexOf(suit)];

/** @param {string} rank */
export const rankWithArticle = (rank) => `${"A8".includes(rank) ? "an" : "a"} ${rankName(rank)}`;

/** @param {string} rank */
const rankName = (rank) => RANK_NAMES[rank] ?? rank;
