// What a player can do next: every legal move, and the places for one card.

import type { Board } from "./board.ts";
import { cardsFrom, goesOn, neededCards, pileAt, pileOf, piles } from "./board.ts";
import type { Card } from "./cards.ts";
import { attempt, IllegalMove } from "./errors.ts";
import type { Step } from "./moves.ts";
import { applyMove, doesNotBuild } from "./moves.ts";
import { countedMove, HOME, isCell, isColumn, parseMove } from "./notation.ts";
import { runLength } from "./runs.ts";

/** Every move that the rules allow, in our written form. */
export function* legalMoves(board: Board) {
  for (const source of piles(board)) {
    for (const card of runAt(board, source)) yield* stepsOf(board, card).map((step) => step.move);
  }
}

/** The run at the end of a pile, the leading card first. */
export const runAt = (board: Board, pile: string) =>
  pileAt(board, pile).slice(-runLength(board, pile));

/** Whether a card is in play with only a run on it. */
export function leadsRun(board: Board, card: Card) {
  const pile = pileOf(board, card);
  return pile !== HOME && runAt(board, pile).includes(card);
}

/** Move exactly this card, which leads a run, with the cards on it; or throw `IllegalMove`. */
export function carry(board: Board, card: Card, target: string) {
  const source = pileOf(board, card);
  const count = cardsFrom(board, card).length;
  if (!isColumn(target) && count > 1) {
    throw new IllegalMove({ reason: target === HOME ? "one_card_home" : "one_card_a_cell" });
  }
  const below = isColumn(target) && pileAt(board, target).at(-1);
  const step = applyMove(board, below ? source + target : countedMove(source, target, count));
  if (below && step.cards[0] !== card) throw new IllegalMove(doesNotBuild(board, below));
  return step;
}

/** The legal moves that a card leads. */
export function stepsOf(board: Board, card: Card): Step[] {
  if (!leadsRun(board, card)) return [];
  // A refusal is slow to make, and this runs between an input and its frame.
  const likely = [HOME, ...piles(board)].filter((target) => couldTake(board, target, card));
  return likely.flatMap((target) => {
    const step = attempt(() => carry(board, card, target));
    return step instanceof IllegalMove ? [] : step;
  });
}

function couldTake(board: Board, target: string, card: Card) {
  if (target === HOME) return neededCards(board).includes(card);
  const top = pileAt(board, target).at(-1);
  return !top || (isColumn(target) && goesOn(board, card, top));
}

/**
 * Where a double click sends a card: home, onto a card (the longest run first), an empty column,
 * a cell. A move that only swaps one empty place for another of its kind is never chosen.
 */
export function bestMove(board: Board, card: Card) {
  const useful = stepsOf(board, card).filter((step) => merit(board, step) > 0);
  return useful.sort((one, other) => merit(board, other) - merit(board, one))[0]?.move ?? null;
}

function merit(board: Board, step: Step) {
  const { source, target } = parseMove(step.move);
  if (target === HOME) return Number.MAX_SAFE_INTEGER;
  if (isCell(target)) return isCell(source) ? 0 : 1;
  if (pileAt(board, target).length) return 2 + runLength(board, target);
  return isColumn(source) && !pileAt(step.board, source).length ? 0 : 2;
}
