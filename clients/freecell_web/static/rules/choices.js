// What a player can do next: every legal move, and the places for one card.

/** @import { Board } from "./board.js" */
/** @import { Card } from "./cards.js" */
/** @import { Step } from "./moves.js" */
import { cardsFrom, goesOn, neededCards, pileAt, pileOf, piles } from "./board.js";
import { attempt, IllegalMove } from "./errors.js";
import { applyMove, whatGoesOn } from "./moves.js";
import { countedMove, HOME, isCell, isColumn, parseMove } from "./notation.js";
import { runLength } from "./runs.js";

/** Every move that the rules allow, in our written form. @param {Board} board */
export function* legalMoves(board) {
  for (const source of piles(board)) {
    for (const card of runAt(board, source)) yield* stepsOf(board, card).map((step) => step.move);
  }
}

/** The run at the end of a pile, the leading card first. @param {Board} board @param {string} pile */
export const runAt = (board, pile) => pileAt(board, pile).slice(-runLength(board, pile));

/** Whether a card is in play with only a run on it. @param {Board} board @param {Card} card */
export function leadsRun(board, card) {
  const pile = pileOf(board, card);
  return pile !== HOME && runAt(board, pile).includes(card);
}

/**
 * Move exactly this card, which leads a run, with the cards on it; or throw `IllegalMove`.
 * @param {Board} board
 * @param {Card} card
 * @param {string} target
 */
export function carry(board, card, target) {
  const source = pileOf(board, card);
  const count = cardsFrom(board, card).length;
  if (!isColumn(target) && count > 1) {
    throw new IllegalMove(
      target === HOME ? "Cards go home one at a time" : "A cell holds one card",
    );
  }
  const below = isColumn(target) && pileAt(board, target).at(-1);
  const step = applyMove(board, below ? source + target : countedMove(source, target, count));
  if (below && step.cards[0] !== card) throw new IllegalMove(whatGoesOn(board, below));
  return step;
}

/** The legal moves that a card leads. @param {Board} board @param {Card} card @returns {Step[]} */
export function stepsOf(board, card) {
  if (!leadsRun(board, card)) return [];
  // A refusal is slow to make, and this runs between an input and its frame.
  const likely = [HOME, ...piles(board)].filter((target) => couldTake(board, target, card));
  return likely.flatMap((target) => {
    const step = attempt(() => carry(board, card, target));
    return step instanceof IllegalMove ? [] : step;
  });
}

/** @param {Board} board @param {string} target @param {Card} card */
function couldTake(board, target, card) {
  if (target === HOME) return neededCards(board).includes(card);
  const top = pileAt(board, target).at(-1);
  return !top || (isColumn(target) && goesOn(board, card, top));
}

/**
 * Where a double click sends a card: home, onto a card (the longest run first), an empty column,
 * a cell. A move that only swaps one empty place for another of its kind is never chosen.
 * @param {Board} board
 * @param {Card} card
 */
export function bestMove(board, card) {
  const useful = stepsOf(board, card).filter((step) => merit(board, step) > 0);
  return useful.sort((one, other) => merit(board, other) - merit(board, one))[0]?.move ?? null;
}

/** @param {Board} board @param {Step} step */
function merit(board, step) {
  const { source, target } = parseMove(step.move);
  if (target === HOME) return Number.MAX_SAFE_INTEGER;
  if (isCell(target)) return isCell(source) ? 0 : 1;
  if (pileAt(board, target).length) return 2 + runLength(board, target);
  return isColumn(source) && !pileAt(step.board, source).length ? 0 : 2;
}
