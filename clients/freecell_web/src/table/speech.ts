// The table in words, for screen readers.

import { type Board, cardsHome, pileAt, topAtHome } from "#rules/board.ts";
import type { Card } from "#rules/cards.ts";
import { applyMove } from "#rules/moves.ts";
import { columnNumber, HOME, isColumn } from "#rules/notation.ts";
import { plural, t } from "#words";
import { cardName } from "./words.ts";

const FOUNDATIONS: Record<string, (cards: string) => string> = {
  C: (cards) => t`Foundation of clubs: ${cards}`,
  D: (cards) => t`Foundation of diamonds: ${cards}`,
  H: (cards) => t`Foundation of hearts: ${cards}`,
  S: (cards) => t`Foundation of spades: ${cards}`,
};

export function describeCard(which: Card, pile: string) {
  const card = cardName(which);
  if (pile === HOME) return t`${card}, home`;
  return isColumn(pile)
    ? t`${card}, column ${{ column: columnNumber(pile) }}`
    : t`${card}, cell ${{ cell: pile }}`;
}

/** @param slot A pile, or "h" and a suit. */
export function describeSlot(board: Board, [pile, suit]: string) {
  const shown = suit ? [topAtHome(board, suit) ?? []].flat() : pileAt(board, pile);
  const cards = shown.map(cardName).join(", ") || t({ message: "empty", context: "pile" });
  if (suit) return FOUNDATIONS[suit](cards);
  return isColumn(pile)
    ? t`Column ${{ column: columnNumber(pile) }}: ${cards}`
    : t`Cell ${{ cell: pile }}: ${cards}`;
}

/** @param after With its automatic moves made. */
export function describeMove(before: Board, move: string, after: Board) {
  const { board, cards } = applyMove(before, move);
  const moved = describeCarrying(cardName(cards[0]), cards.length - 1, move.charAt(1));
  const automatic = cardsHome(after) - cardsHome(board);
  if (automatic <= 0) return moved;
  return `${moved} ${plural(automatic, { one: "# card went home.", other: "# cards went home." })}`;
}

function describeCarrying(card: string, more: number, target: string) {
  if (target === HOME) return t`${card} home.`;
  if (!isColumn(target)) return t`${card} to cell ${{ cell: target }}.`;
  const column = columnNumber(target);
  return plural(more, {
    0: `${card} to column ${column}.`,
    one: `${card} and # more card to column ${column}.`,
    other: `${card} and # more cards to column ${column}.`,
  });
}
