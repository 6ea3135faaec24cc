// The table in words, mostly for screen readers.

/** @import { Board } from "../rules/board.js" */
/** @import { Card } from "../rules/cards.js" */
import { cardsHome, pileAt } from "../rules/board.js";
import { cardLabel, cardName, SUITS, suitName } from "../rules/cards.js";
import { applyMove, pileTitle } from "../rules/moves.js";
import { HOME, isColumn, pileName } from "../rules/notation.js";
import { counted } from "../rules/runs.js";

/** @param {Card} card @param {string} pile */
export const describeCard = (card, pile) => `${cardName(card)}, ${pileName(pile)}`;

/** Where a card goes, for those who see the table, on which piles need have no names.
 * @param {string} pile @param {Card | undefined} onto */
export function destination(pile, onto) {
  if (onto) return `onto ${cardLabel(onto)}`;
  if (pile === HOME) return pileName(HOME);
  return isColumn(pile) ? "to an empty column" : "to a cell";
}

/** @param {Board} board @param {string} slot A pile, or "h" and a suit. */
export function describeSlot(board, slot) {
  if (slot.startsWith(HOME)) {
    const suit = slot.charAt(1);
    const top = board.ranks[board.heights[SUITS.indexOf(suit)] - 1];
    return `Foundation of ${suitName(suit)}: ${top ? cardName(top + suit) : "empty"}`;
  }
  return `${pileTitle(slot)}: ${pileAt(board, slot).map(cardName).join(", ") || "empty"}`;
}

/** @param {Board} before @param {string} move @param {Board} after With its automatic moves made. */
export function describeMove(before, move, after) {
  const { board, cards } = applyMove(before, move);
  const more = cards.length > 1 ? ` and ${counted(cards.length - 1, "more card")}` : "";
  const target = move.charAt(1);
  const automatic = cardsHome(after) - cardsHome(board);
  const went = automatic > 0 ? ` ${counted(automatic, "card")} went home.` : "";
  return `${cardName(cards[0])}${more} ${target === HOME ? "" : "to "}${pileName(target)}.${went}`;
}
