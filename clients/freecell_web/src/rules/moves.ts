// The one function that checks a move and makes it.

import type { Board } from "./board.ts";
import { goesOn, heightOf, pileAt } from "./board.ts";
import type { Card } from "./cards.ts";
import { isRed, rankOf, SUITS, suitOf } from "./cards.ts";
import { IllegalMove, type Refusal } from "./errors.ts";
import {
  CELL_NAMES,
  COLUMN_NAMES,
  countedMove,
  HOME,
  isCell,
  isColumn,
  parseMove,
} from "./notation.ts";
import { runLength, runLimit, runTooLong } from "./runs.ts";

/** A move that was made. */
export interface Step {
  /** The position after it. */
  board: Board;
  /** The move in our written form. */
  move: string;
  /** The cards that it carried, the leading card first. */
  cards: Card[];
}

/** Make one move, without the automatic moves that follow it, or throw `IllegalMove`. */
export function applyMove(board: Board, text: string): Step {
  const { source, target, count } = parseMove(text);
  const pile = pileAt(board, source);
  if (!pile.length) throw new IllegalMove({ reason: "empty_pile", pile: source });
  if (source === target) throw new IllegalMove({ reason: "same_pile" });

  let cards = pile.slice(-1);
  let move = source + target;
  const after = { ...board, columns: [...board.columns], cells: [...board.cells] };
  if (target === HOME) {
    after.heights = putHome(board, cards[0]);
  } else if (isCell(target)) {
    const [held] = pileAt(board, target);
    if (held) throw new IllegalMove({ reason: "cell_taken", pile: target, card: held });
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
    throw new IllegalMove({ reason: "wrong_count", count: cards.length, stated: count });
  }

  if (isCell(source)) after.cells[CELL_NAMES.indexOf(source)] = null;
  else after.columns[COLUMN_NAMES.indexOf(source)] = pile.slice(0, -cards.length);
  return { board: after, move, cards };
}

export function doesNotBuild(board: Board, below: Card): Refusal {
  const rank = board.ranks[heightOf(board, below) - 1];
  const opposite = isRed(below) ? "CS" : "DH";
  const suits = board.variant.builds === "suit" ? suitOf(below) : opposite;
  const fitting = rank ? [...suits].map((suit) => rank + suit) : [];
  return { reason: "does_not_build", below, fitting };
}

function putHome(board: Board, card: Card) {
  const foundation = SUITS.indexOf(suitOf(card));
  const height = board.heights[foundation];
  if (heightOf(board, card) !== height) {
    const needed = board.ranks[height] + suitOf(card);
    throw new IllegalMove({ reason: "not_next_home", card, needed });
  }
  return board.heights.with(foundation, height + 1);
}

function runOntoCard(board: Board, source: string, below: Card) {
  const pile = pileAt(board, source);
  const count = heightOf(board, below) - heightOf(board, pile[pile.length - 1]);
  const inRun = count >= 1 && count <= runLength(board, source);
  if (!inRun || !goesOn(board, pile[pile.length - count], below)) {
    throw new IllegalMove(doesNotBuild(board, below));
  }
  if (count > runLimit(board)) throw new IllegalMove(runTooLong(board));
  return pile.slice(-count);
}

function runIntoEmptyColumn(board: Board, source: string, count: number) {
  if (count > runLength(board, source)) {
    throw new IllegalMove({ reason: "no_such_run", pile: source, count });
  }
  const cards = pileAt(board, source).slice(-count);
  const highest = board.ranks.slice(-1);
  if (board.variant.empty_column_takes === "highest" && rankOf(cards[0]) !== highest) {
    throw new IllegalMove({ reason: "highest_only", rank: highest });
  }
  if (count > runLimit(board, true)) throw new IllegalMove(runTooLong(board, true));
  return cards;
}
