/** Two characters, rank and suit: "JD", "TS". */
export type Card = string;

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const DECK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

export const rankOf = (card: Card) => card.charAt(0);

export const suitOf = (card: Card) => card.charAt(1);

export const isRed = (card: Card) => "DH".includes(suitOf(card));
