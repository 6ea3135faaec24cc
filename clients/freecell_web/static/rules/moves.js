// The one function that checks a move and makes it.

/** @import { Board } from "./board.js" */
/** @import { Card } from "./cards.js" */
import { goesOn, heightOf, pileAt } from "./board.js";
import { cardLabel, isRed, rankOf, rankWithArticle, SUITS, suitOf } from "./cards.js";
import { IllegalMove } from "./errors.js";
import {
  CELL_NAMES,
  COLUMN_NAMES,
  countedMove,
  HOME,
  isCell,
  isColumn,
  parseMove,
  pileName,
} from "./notation.js";
import { counted, explainRunLimit, runLength, runLimit } from "./runs.js";

/**
 * A move that was made.
 * @typedef {object} Step
 * @property {Board} board The position after it.
 * @property {string} move The move in our written form.
 * @property {Card[]} cards The cards that it carried, the leading card first.
 */

/**
 * Make one move, without the automatic moves that follow it, or throw `IllegalMove`.
 * @param {Board} board
 * @param {string} text
 * @returns {Step}
 */
export function applyMove(board, text) {
  const { source, target, count } = parseMove(text);
  const pile = pileAt(board, source);
  if (!pile.length) throw new IllegalMove(`${pileTitle(source)} is empty`);
  if (source === target) throw new IllegalMove("A card must move to another place");

  let cards = pile.slice(-1);
  let move = source + target;
  const after = { ...board, columns: [...board.columns], cells: [...board.cells] };
  if (target === HOME) {
    after.heights = putHome(board, cards[0]);
  } else if (isCell(target)) {
    const [held] = pileAt(board, target);
    if (held) throw new IllegalMove(`Cell ${target} already holds ${cardLabel(held)}`);
    after.cells[CELL_NAMES.indexOf(target)] = cards[0];
  } else {
    const column = pileAt(board, target);
    if (column.length) {
      cards = runOntoCard(board, source, column[column.length - 1]);
    } else {
      cards = runIntoEmptyColumn(board, source, count ?? 1);
      if (isColumn(source)) move = countedMove(source, target, cards.length);
    }
    after.columns[COLUMN_NAMES.indexOf(target)] = [...column, ...cards];
  }
  if (count !== null && count !== cards.length) {
    throw new IllegalMove(`That move carries ${counted(cards.length, "card")}, not ${count}`);
  }

  if (isCell(source)) after.cells[CELL_NAMES.indexOf(source)] = null;
  else after.columns[COLUMN_NAMES.indexOf(source)] = pile.slice(0, -cards.length);
  return { board: after, move, cards };
}

/** @param {Board} board @param {Card} below */
export function whatGoesOn(board, below) {
  const rank = board.ranks[heightOf(board, below) - 1];
  if (!rank) return `Nothing goes on ${cardLabel(below)}`;
  const opposite = isRed(below) ? "CS" : "DH";
  const suits = board.variant.builds === "suit" ? suitOf(below) : opposite;
  const labels = [...suits].map((suit) => cardLabel(rank + suit));
  return `Only ${labels.join(" or ")} goes on ${cardLabel(below)}`;
}

/** "Column 3", "Cell a". @param {string} pile */
export const pileTitle = (pile) => pileName(pile).replace(/^./, (first) => first.toUpperCase());

/** @param {Board} board @param {Card} card */
function putHome(board, card) {
  const foundation = SUITS.indexOf(suitOf(card));
  const height = board.heights[foundation];
  if (heightOf(board, card) !== height) {
    const needed = board.ranks[height] + suitOf(card);
    throw new IllegalMove(`${cardLabel(card)} cannot go home before ${cardLabel(needed)}`);
  }
  return board.heights.with(foundation, height + 1);
}

/** @param {Board} board @param {string} source @param {Card} below */
function runOntoCard(board, source, below) {
  const pile = pileAt(board, source);
  const count = heightOf(board, below) - heightOf(board, pile[pile.length - 1]);
  const inRun = count >= 1 && count <= runLength(board, source);
  if (!inRun || !goesOn(board, pile[pile.length - count], below)) {
    throw new IllegalMove(whatGoesOn(board, below));
  }
  if (count > runLimit(board)) throw new IllegalMove(explainRunLimit(board));
  return pile.slice(-count);
}

/** @param {Board} board @param {string} source @param {number} count */
function runIntoEmptyColumn(board, source, count) {
  if (count > runLength(board, source)) {
    throw new IllegalMove(`${pileTitle(source)} does not end in a run of ${count}`);
  }
  const cards = pileAt(board, source).slice(-count);
  const highest = board.ranks.slice(-1);
  if (board.variant.empty_column_takes === "highest" && rankOf(cards[0]) !== highest) {
    throw new IllegalMove(`An empty column takes only ${rankWithArticle(highest)}`);
  }
  if (count > runLimit(board, true)) throw new IllegalMove(explainRunLimit(board, true));
  return cards;
}
