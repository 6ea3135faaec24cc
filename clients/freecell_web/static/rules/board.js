/** @import { Layout } from "../connection/messages.js" */
/** @import { Card } from "./cards.js" */
/** @import { Variant } from "../variants.js" */

import { VARIANTS } from "../variants.js";
import { DECK, isRed, RANKS, rankOf, SUITS, suitOf } from "./cards.js";
import { IllegalMove } from "./errors.js";
import { CELL_NAMES, COLUMN_NAMES, HOME, isColumn, pileName } from "./notation.js";

/**
 * A position. It is never changed: a move makes a new one.
 * @typedef {object} Board
 * @property {Variant} variant
 * @property {string} ranks The ranks in the order in which they go home.
 * @property {Card[][]} columns Buried card first.
 * @property {(Card | null)[]} cells
 * @property {number[]} heights How many cards each foundation holds, in the order C, D, H, S.
 */

/**
 * A position as the server sends it, each foundation by its top card.
 */

/** @param {string} key The variant's key. @param {Layout} wire @returns {Board} */
export function makeBoard(key, { columns, cells, foundations }) {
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

/** What is being played: "Penguin", "FreeCell with 2 cells". @param {Board} board */
export function gameName({ variant, cells: { length } }) {
  if (length === variant.cells) return variant.name;
  return `${variant.name} with ${length || "no"} ${length === 1 ? "cell" : "cells"}`;
}

/** @param {Board} board */
export const cardsHome = (board) => board.heights.reduce((sum, height) => sum + height);

/** @param {Board} board */
export const isWon = (board) => cardsHome(board) === DECK.length;

/** How many cards lie under a card on its foundation. @param {Board} board @param {Card} card */
export const heightOf = (board, card) => board.ranks.indexOf(rankOf(card));

/** The cards that the foundations take next. @param {Board} board @returns {Card[]} */
export const neededCards = (board) =>
  board.heights.flatMap((height, suit) =>
    height < RANKS.length ? board.ranks[height] + SUITS[suit] : [],
  );

/** Whether a card builds on another. @param {Board} board @param {Card} card @param {Card} below */
export function goesOn(board, card, below) {
  if (heightOf(board, below) !== heightOf(board, card) + 1) return false;
  if (board.variant.builds === "suit") return suitOf(card) === suitOf(below);
  return isRed(card) !== isRed(below);
}

/** The names of the columns and then the cells. @param {Board} board */
export const piles = ({ columns, cells }) => [
  ...COLUMN_NAMES.slice(0, columns.length),
  ...CELL_NAMES.slice(0, cells.length),
];

/** The cards of a column or cell. @param {Board} board @param {string} pile @returns {Card[]} */
export function pileAt(board, pile) {
  const held = isColumn(pile)
    ? board.columns[COLUMN_NAMES.indexOf(pile)]
    : board.cells[CELL_NAMES.indexOf(pile)];
  if (held === undefined) throw new IllegalMove(`${gameName(board)} has no ${pileName(pile)}`);
  return typeof held === "string" ? [held] : (held ?? []);
}

/** Where a card lies, in move notation. @param {Board} board @param {Card} card */
export const pileOf = (board, card) =>
  piles(board).find((pile) => pileAt(board, pile).includes(card)) ?? HOME;

/** A card in play and the cards on it. @param {Board} board @param {Card} card */
export function cardsFrom(board, card) {
  const cards = pileAt(board, pileOf(board, card));
  return cards.slice(cards.indexOf(card));
}
