// What a pointer means. It is read from where the cards belong, not from where an animation
// happens to draw them, so a fast player is never misunderstood.

/** @import { Card } from "../rules/cards.js" */
/** @import { Layout, Point } from "./layout.js" */
/** @import { Table } from "./table.js" */
import { pileAt } from "../rules/board.js";
import { HOME, isColumn } from "../rules/notation.js";

/** @typedef {{pile: string, card: Card | null}} Spot */

// The share of a card that must lie over a pile for a near miss to count.
const NEAR_MISS = 0.15;

/** @param {Table} table @param {Point} point @returns {Spot | null} */
export function spotAt(table, point) {
  const pile = pileUnder(table.layout, point);
  if (!pile) return null;
  if (pile === HOME) return { pile, card: null };
  const card = pileAt(table.board, pile).findLast((each) => {
    const { y } = table.place(each);
    return point.y >= y && point.y <= y + table.layout.cardHeight;
  });
  return { pile, card: card ?? null };
}

/**
 * The pile that a dragged card is meant for: the one under the pointer if it takes the card,
 * else a legal neighbour that the card overlaps, else the one under the pointer after all.
 * @param {Layout} layout
 * @param {{pointer: Point, corner: Point, source: string, targets: string[]}} drag
 */
export function dropTarget(layout, { pointer, corner, source, targets }) {
  const under = pileUnder(layout, pointer);
  if (under && targets.includes(under)) return under;
  const { cardWidth, cardHeight } = layout;
  const [nearest] = zones(layout)
    .filter(({ pile }) => pile === source || targets.includes(pile))
    .filter(({ pile }) => !under || isColumn(pile) === isColumn(under))
    .map(({ pile, left, right, top, bottom }) => {
      const across = Math.min(right, corner.x + cardWidth) - Math.max(left, corner.x);
      const down = Math.min(bottom, corner.y + cardHeight) - Math.max(top, corner.y);
      return { pile, share: (Math.max(across, 0) * Math.max(down, 0)) / (cardWidth * cardHeight) };
    })
    .filter(({ pile, share }) => share >= NEAR_MISS && (pile !== source || under === source))
    .sort((one, other) => other.share - one.share);
  return nearest?.pile ?? under;
}

/** @param {Layout} layout @param {Point} point */
const pileUnder = (layout, { x, y }) =>
  zones(layout).find(
    ({ left, right, top, bottom }) => left <= x && x <= right && top <= y && y <= bottom,
  )?.pile;

/** The area that belongs to each pile. A column's reaches as far as it may grow. @param {Layout} layout */
const zones = ({ slots, cardWidth, cardHeight, gap, floor }) =>
  [...slots].map(([name, { x, y }]) => ({
    pile: name.charAt(0),
    left: x - gap / 2,
    right: x + cardWidth + gap / 2,
    top: y,
    bottom: isColumn(name) ? floor : y + cardHeight,
  }));
