// Where the piles and cards lie on a table of a given size. Arithmetic only.

/** @import { Board } from "../rules/board.js" */
/** @import { Card } from "../rules/cards.js" */
/** @import { Variant } from "../variants.js" */
import { pileAt, piles } from "../rules/board.js";
import { DECK, RANKS, SUITS } from "../rules/cards.js";
import { CELL_NAMES, COLUMN_NAMES, HOME } from "../rules/notation.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {pile: string, depth: number, indexScale: number}} Place */
/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} gap Between two piles.
 * @property {number} indexScale The size of rank and suit, which grows as the card shrinks.
 * @property {boolean} roomy Whether there is room for pips.
 * @property {Map<string, Point>} slots By pile, and a foundation by "h" and its suit.
 */
/**
 * A way to arrange the piles, counted in piles across and rows down.
 * @typedef {object} Grid
 * @property {number} across
 * @property {Point} columns Where the first column lies.
 * @property {(cell: number) => Point} cell
 * @property {(suit: number) => Point} foundation
 */

// In card widths.
const CARD_HEIGHT = 1.4;
const MIN_GAP = 0.06;
const MAX_GAP = 0.2;
const MARGIN = 0.1;
const LABEL = 0.22;
const MIN_STRIP = 0.2;
const INDEX_HEIGHT = 0.306;
const INDEX_MARGIN = 0.07;
// In pixels.
const READABLE_STRIP = 12;
const AMPLE = 62;
const ROOMY = 70;
const WIDEST = 150;

const NEARLY = 0.94;
const LOW_TABLE = 1.6;

/**
 * @param {Variant} variant
 * @param {{width: number, height: number, leftHanded: boolean}} table
 * @returns {Layout}
 */
export function layOut(variant, { width, height, leftHanded }) {
  const { grid, cardWidth } = chooseGrid(variant, width, height);
  const gap = Math.min((width - grid.across * cardWidth) / (grid.across + 1), MAX_GAP * cardWidth);
  const left = (width - grid.across * (cardWidth + gap) + gap) / 2;
  /** @param {Point} point */
  const at = ({ x, y }) => ({
    x: Math.round(left + x * (cardWidth + gap)),
    y: Math.round(rowTop(y) * cardWidth),
  });
  /** A left-handed table swaps the sides of cells and foundations; each keeps its own order.
   * @param {string[]} names @param {(index: number) => Point} pointOf */
  const group = (names, pointOf) => {
    const xs = names.map((_, index) => pointOf(index).x);
    const shift = leftHanded ? grid.across - 1 - Math.min(...xs) - Math.max(...xs) : 0;
    return names.map((name, index) => ({ name, x: xs[index] + shift, y: pointOf(index).y }));
  };
  const slots = [
    ...group([...CELL_NAMES.slice(0, variant.cells)], grid.cell),
    ...group(
      [...SUITS].map((suit) => HOME + suit),
      grid.foundation,
    ),
    ...group([...COLUMN_NAMES.slice(0, variant.columns)], (index) => ({
      x: grid.columns.x + index,
      y: grid.columns.y,
    })),
  ];
  return {
    width,
    height,
    cardWidth,
    cardHeight: Math.round(cardWidth * CARD_HEIGHT),
    gap,
    indexScale: clamp(0.76, 58 / cardWidth, 1.42),
    roomy: cardWidth >= ROOMY,
    slots: new Map(slots.map((slot) => [slot.name, at(slot)])),
  };
}

/** @param {Layout} layout @param {string} name */
export const slotAt = (layout, name) => /** @type {Point} */ (layout.slots.get(name));

/**
 * Every card's place. A long column closes up, and its ranks and suits shrink to stay whole.
 * @param {Board} board
 * @param {Layout} layout
 * @returns {Map<Card, Place>}
 */
export function placeCards(board, layout) {
  const { cardWidth, cardHeight, height, indexScale, roomy } = layout;
  const places = new Map();
  for (const pile of piles(board)) {
    const cards = pileAt(board, pile);
    const { x, y } = slotAt(layout, pile);
    const room = (height - y - cardHeight) / cardWidth - MARGIN;
    const wholeIndex = INDEX_HEIGHT * indexScale + 1.5 * INDEX_MARGIN;
    const usual = clamp(wholeIndex, room / RANKS.length, roomy ? 0.38 : 0.66);
    const strip = Math.min(usual, room / Math.max(cards.length - 1, 1));
    const fitted = Math.min(indexScale, (strip - INDEX_MARGIN) / INDEX_HEIGHT);
    cards.forEach((card, depth) => {
      const top = y + Math.round(depth * strip * cardWidth);
      places.set(card, { x, y: top, pile, depth, indexScale: fitted });
    });
  }
  board.heights.forEach((count, suit) => {
    const slot = slotAt(layout, HOME + SUITS[suit]);
    for (let depth = 0; depth < count; depth += 1) {
      places.set(board.ranks[depth] + SUITS[suit], { ...slot, pile: HOME, depth, indexScale });
    }
  });
  return places;
}

/**
 * The most familiar arrangement whose cards are nearly as large as they could be, at the size
 * at which the longest possible column fits. Piles move to the sides only on a low table.
 * @param {Variant} variant
 * @param {number} width
 * @param {number} height
 */
function chooseGrid(variant, width, height) {
  const dealt = Math.ceil((DECK.length - variant.dealt_to_cells) / variant.columns);
  const strips = dealt + RANKS.length - 2;
  const options = grids(variant).map((grid) => {
    const oneCard = rowTop(grid.columns.y) + CARD_HEIGHT + MARGIN;
    const foundations = rowTop(grid.foundation(3).y) + CARD_HEIGHT + MARGIN;
    const inScale = height / Math.max(oneCard + strips * MIN_STRIP, foundations);
    // Cards give up some size, but never much, to keep that column's strips readable.
    const byHeight = clamp(0.8 * inScale, (height - strips * READABLE_STRIP) / oneCard, inScale);
    const byWidth = width / (grid.across * (1 + MIN_GAP) + MIN_GAP);
    return { grid, byHeight, cardWidth: Math.floor(Math.min(byWidth, byHeight, WIDEST)) };
  });
  const [familiar] = options;
  const sides = options.splice(-1)[0];
  if (familiar.byHeight < AMPLE && width > LOW_TABLE * height) return sides;
  const widest = Math.max(...options.map(({ cardWidth }) => cardWidth));
  return options.find(({ cardWidth }) => cardWidth >= NEARLY * widest) ?? familiar;
}

/** The arrangements, the most familiar first. @param {Variant} variant @returns {Grid[]} */
function grids({ columns, cells }) {
  /** @param {number} between @returns {Grid} */
  const oneRow = (between) => {
    const across = Math.max(columns, cells + between + SUITS.length);
    return {
      across,
      columns: { x: (across - columns) / 2, y: 1 },
      cell: (x) => ({ x, y: 0 }),
      foundation: (suit) => ({ x: across - SUITS.length + suit, y: 0 }),
    };
  };
  /** @type {Grid} */
  const twoRows = {
    across: columns,
    columns: { x: 0, y: 2 },
    cell: (cell) => ({ x: (columns - cells) / 2 + cell, y: 1 }),
    foundation: (suit) => ({ x: (columns - SUITS.length) / 2 + suit, y: 0 }),
  };
  const beside = Math.ceil(cells / SUITS.length);
  const down = (CARD_HEIGHT + MARGIN) / (CARD_HEIGHT + LABEL + MIN_GAP);
  /** @type {Grid} */
  const sides = {
    across: beside + columns + 1.6,
    columns: { x: beside + 0.3, y: 0 },
    cell: (cell) => ({ x: cell % beside, y: Math.floor(cell / beside) * down }),
    foundation: (suit) => ({ x: beside + columns + 0.6, y: suit * down }),
  };
  return [oneRow(0.6), oneRow(0), twoRows, sides];
}

/** @param {number} row */
const rowTop = (row) => LABEL + row * (CARD_HEIGHT + LABEL + MIN_GAP);

/** @param {number} least @param {number} value @param {number} most */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));
