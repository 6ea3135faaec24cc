import type { Card } from "./cards.ts";
import { DECK, isRed, RANKS, rankOf, SUITS, suitOf } from "./cards.ts";
import { IllegalMove } from "./errors.ts";
import { CELL_NAMES, COLUMN_NAMES, HOME, isColumn } from "./notation.ts";
import type { Variant } from "./variants.ts";
import { VARIANTS } from "./variants.ts";

/** A position. It is never changed: a move makes a new one. */
export interface Board {
  variant: Variant;
  /** The ranks in the order in which they go home. */
  ranks: string;
  /** Buried card first. */
  columns: Card[][];
  cells: (Card | null)[];
  /** How many cards each foundation holds, in the order C, D, H, S. */
  heights: number[];
}

/** A position as the server sends it, each foundation by its top card. */
export interface Layout {
  columns: Card[][];
  cells: (Card | null)[];
  foundations: Record<string, Card | null>;
}

export function makeBoard(key: string, { columns, cells, foundations }: Layout): Board {
  const inPlay = [...columns.flat(), ...cells];
  const heights = [...SUITS].map(
    (suit) => RANKS.length - inPlay.filter((card) => card?.endsWith(suit)).length,
  );
  // Counting back from any foundation's top gives the first rank, which in Penguin is the beak's.
  const top = Object.values(foundations).find(Boolean);
  const first = top ? RANKS.indexOf(rankOf(top)) + 1 - heights[SUITS.indexOf(suitOf(top))] : 0;
  const ranks = RANKS.slice(first) + RANKS.slice(0, first);
  return { variant: VARIANTS[key], ranks, columns, cells, heights };
}

export const layoutOf = (board: Board): Layout => ({
  columns: board.columns,
  cells: board.cells,
  foundations: Object.fromEntries([...SUITS].map((suit) => [suit, topAtHome(board, suit)])),
});

export function topAtHome({ ranks, heights }: Board, suit: string): Card | null {
  const rank = ranks[heights[SUITS.indexOf(suit)] - 1];
  return rank ? rank + suit : null;
}

export const cardsHome = (board: Board) => board.heights.reduce((sum, height) => sum + height);

export const isWon = (board: Board) => cardsHome(board) === DECK.length;

/** How many cards lie under a card on its foundation. */
export const heightOf = (board: Board, card: Card) => board.ranks.indexOf(rankOf(card));

/** The cards that the foundations take next. */
export const neededCards = (board: Board): Card[] =>
  board.heights.flatMap((height, suit) =>
    height < RANKS.length ? board.ranks[height] + SUITS[suit] : [],
  );

/** Whether a card builds on another. */
export function goesOn(board: Board, card: Card, below: Card) {
  if (heightOf(board, below) !== heightOf(board, card) + 1) return false;
  if (board.variant.builds === "suit") return suitOf(card) === suitOf(below);
  return isRed(card) !== isRed(below);
}

/** The names of the columns and then the cells. */
export const piles = ({ columns, cells }: Board) => [
  ...COLUMN_NAMES.slice(0, columns.length),
  ...CELL_NAMES.slice(0, cells.length),
];

/** The cards of a column or cell. */
export function pileAt(board: Board, pile: string): Card[] {
  const held = isColumn(pile)
    ? board.columns[COLUMN_NAMES.indexOf(pile)]
    : board.cells[CELL_NAMES.indexOf(pile)];
  if (held === undefined) {
    const { variant, cells } = board;
    throw new IllegalMove({
      reason: "no_such_pile",
      variant: variant.key,
      cells: cells.length,
      pile,
    });
  }
  return typeof held === "string" ? [held] : (held ?? []);
}

/** Where a card lies, in move notation. */
export const pileOf = (board: Board, card: Card) =>
  piles(board).find((pile) => pileAt(board, pile).includes(card)) ?? HOME;

/** A card in play and the cards on it. */
export function cardsFrom(board: Board, card: Card) {
  const cards = pileAt(board, pileOf(board, card));
  return cards.slice(cards.indexOf(card));
}
