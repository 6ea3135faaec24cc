// Where the piles and cards lie on a table of a given size. Arithmetic only.

import type { Board } from "#rules/board.ts";
import { pileAt } from "#rules/board.ts";
import type { Card } from "#rules/cards.ts";
import { DECK, RANKS, SUITS } from "#rules/cards.ts";
import { CELL_NAMES, COLUMN_NAMES, HOME } from "#rules/notation.ts";
import type { Grid, Spot } from "./grids.ts";
import { sideGrid, stackedGrids } from "./grids.ts";

export type Point = { x: number; y: number };
type Box = Point & { width: number; height: number };
/** A full-size card's corner; it shrinks about its centre. */
type Slot = Point & { scale: number };
interface InPile {
  pile: string;
  depth: number;
  /** Whether only a strip shows, with its rank and suit. */
  covered: boolean;
  /** The size of its rank and suit. */
  indexScale: number;
}

export type Place = Slot & InPile;
export interface Space {
  width: number;
  height: number;
  leftHanded?: boolean;
  cellsBelow?: boolean;
  largePrint?: boolean;
  /** Whether each pile has its name above it. */
  notation?: boolean;
}

export interface Layout {
  width: number;
  height: number;
  cardWidth: number;
  cardHeight: number;
  /** Between two piles. */
  gap: number;
  /** How far down the columns may reach. */
  floor: number;
  /** How much of a covered card shows, until its column has to tighten. */
  strip: number;
  /** The size of rank and suit, until a column has to tighten. */
  indexScale: number;
  /** Whether there is room for pips and faces. */
  roomy: boolean;
  /** By pile, and a foundation by "h" and its suit. */
  slots: Map<string, Slot>;
  /** What the foundations lie in. */
  tray: Box;
}

// In card widths.
const CARD_HEIGHT = 1.4;
const MIN_GAP = 0.06;
const MAX_GAP = 0.2;
const MARGIN = 0.1;
const TRAY_RIM = 0.07;
const MIN_STRIP = 0.2;
const INDEX_HEIGHT = 0.306;
const INDEX_MARGIN = 0.07;
// In pixels.
const NAME_HEIGHT = 12;
const READABLE_STRIP = 12;
const FINGERTIP = 44;
const SMALLEST_HANDLED = 28;
const AMPLE = 62;
const ROOMY = 70;

const NEARLY = 0.94;
const LOW_TABLE = 1.6;
// An index shrinks by steps, so that not every card added to a column redraws the others.
const INDEX_STEP = 0.04;

export function layOut(board: Board, space: Space): Layout {
  const { width, height, leftHanded, cellsBelow, largePrint, notation } = space;
  const { dealt_to_cells, has_beak } = board.variant;
  const inColumns = DECK.length - dealt_to_cells - (has_beak ? SUITS.length - 1 : 0);
  const dealt = Math.ceil(inColumns / board.columns.length);
  const label = notation ? NAME_HEIGHT : 0;
  const { grid, cardWidth } = chooseGrid(board, dealt, space, label);
  const cardHeight = Math.round(cardWidth * CARD_HEIGHT);
  const gap = Math.min((width - grid.across * cardWidth) / (grid.across + 1), MAX_GAP * cardWidth);
  const left = (width - grid.across * (cardWidth + gap) + gap) / 2;
  const bottomRow = height - cardHeight - MARGIN * cardWidth;
  const lowered = cellsBelow && grid.cells[0]?.row < grid.columns[0].row;

  function topOf(row: number) {
    if (lowered && row === grid.cells[0].row) return bottomRow;
    const drawnAt = lowered && row > grid.cells[0].row ? row - 1 : row;
    return rowTop(grid, drawnAt) * cardWidth + (drawnAt + 1) * label;
  }

  /** A left-handed table swaps the sides of cells and foundations; each keeps its own order. */
  function group(spots: Spot[], nameOf: (index: number) => string, scale = 1): [string, Slot][] {
    const xs = spots.map(({ x }) => x);
    const shift = leftHanded ? grid.across - 1 - Math.min(...xs) - Math.max(...xs) : 0;
    return spots.map(({ x, row }, index) => [
      nameOf(index),
      { x: Math.round(left + (x + shift) * (cardWidth + gap)), y: Math.round(topOf(row)), scale },
    ]);
  }

  const columns = group(grid.columns, (index) => COLUMN_NAMES[index]);
  const homes = group(grid.foundations, (index) => HOME + SUITS[index], grid.homeScale);
  const floor = lowered ? bottomRow - label - MARGIN * cardWidth : height;
  const room = floor - columns[0][1].y - cardHeight - MARGIN * cardWidth;
  const roomy = cardWidth >= ROOMY && !largePrint;
  const strip = usualStrip(cardWidth, room, dealt);
  const largest = largePrint ? 2 : roomy ? 1 : 1.42;
  // Most columns stay within a suit's length, so an index that fits one seldom has to shrink.
  const lasting = Math.max(indexFor(room / RANKS.length / cardWidth), 58 / cardWidth, 0.76);
  return {
    width,
    height,
    cardWidth,
    cardHeight,
    gap,
    floor,
    strip,
    indexScale: Math.min(largest, indexFor(strip / cardWidth), largePrint ? largest : lasting),
    roomy,
    slots: new Map([...group(grid.cells, (index) => CELL_NAMES[index]), ...homes, ...columns]),
    tray: trayAround(homes[0][1], homes[SUITS.length - 1][1], cardWidth),
  };
}

export const slotAt = (layout: Layout, name: string) => layout.slots.get(name) as Slot;

/** Every card's place. A long column closes up, and its ranks and suits shrink to stay whole. */
export function placeCards(board: Board, layout: Layout): Map<Card, Place> {
  const { cardWidth, cardHeight, floor, indexScale } = layout;
  const places = new Map();
  for (const [name, slot] of layout.slots) {
    const pile = name.charAt(0);
    const cards = pile === HOME ? atHome(board, name.charAt(1)) : pileAt(board, pile);
    const last = cards.length - 1;
    const room = floor - slot.y - cardHeight - MARGIN * cardWidth;
    const strip = pile === HOME ? 0 : Math.min(layout.strip, room / Math.max(last, 1));
    const fitted = Math.min(indexScale, indexFor(Math.floor(strip) / cardWidth));
    cards.forEach((card, depth) => {
      const y = slot.y + Math.round(depth * strip);
      const covered = pile !== HOME && depth < last;
      places.set(card, {
        x: slot.x,
        y,
        scale: slot.scale,
        pile,
        depth,
        covered,
        indexScale: covered ? fitted : indexScale,
      });
    });
  }
  return places;
}

const atHome = ({ ranks, heights }: Board, suit: string) =>
  [...ranks.slice(0, heights[SUITS.indexOf(suit)])].map((rank) => rank + suit);

/**
 * The largest index that a strip shows whole.
 * @param strip In card widths.
 */
const indexFor = (strip: number) =>
  Math.max(Math.floor((strip - INDEX_MARGIN) / INDEX_HEIGHT / INDEX_STEP), 1) * INDEX_STEP;

/**
 * How much of a covered card shows: a fingertip if the deal has room, and more on a tall table.
 * @param dealt The longest column's cards.
 */
function usualStrip(cardWidth: number, room: number, dealt: number) {
  const toTouch = cardWidth >= SMALLEST_HANDLED ? FINGERTIP : 0.5 * cardWidth;
  const toFill = Math.min(room / (dealt + 3), Math.max(0.8 * cardWidth, FINGERTIP + 4));
  const mostOfACard = 0.95 * CARD_HEIGHT * cardWidth;
  return Math.floor(Math.min(Math.max(toTouch, toFill), mostOfACard, room / (dealt - 1)));
}

function trayAround(first: Slot, last: Slot, cardWidth: number): Box {
  const rim = Math.round(TRAY_RIM * cardWidth);
  const shrunk = ((1 - first.scale) * cardWidth) / 2;
  return {
    x: first.x + shrunk - rim,
    y: first.y + shrunk * CARD_HEIGHT - rim,
    width: last.x - first.x + first.scale * cardWidth + 2 * rim,
    height: last.y - first.y + first.scale * cardWidth * CARD_HEIGHT + 2 * rim,
  };
}

/**
 * The most familiar arrangement whose cards are nearly as large as they could be, at the size
 * at which the longest possible column fits. Piles move to the sides only on a low table.
 */
function chooseGrid(
  { columns, cells }: Board,
  dealt: number,
  { width, height }: Space,
  label: number,
) {
  const strips = dealt + RANKS.length - 2;
  function fit(grid: Grid) {
    const { row } = grid.columns[0];
    const lowest = Math.max(...[...grid.cells, ...grid.foundations].map((spot) => spot.row));
    const oneCard = rowTop(grid, row) + CARD_HEIGHT + MARGIN;
    const unlabelled = height - (row + 1) * label;
    const inScale = unlabelled / (oneCard + strips * MIN_STRIP);
    const byHeight = Math.min(
      // Cards give up some size, but never much, to keep that column's strips readable.
      clamp(0.8 * inScale, (unlabelled - strips * READABLE_STRIP) / oneCard, inScale),
      (height - (lowest + 1) * label) / (rowTop(grid, lowest) + CARD_HEIGHT + MARGIN),
    );
    const byWidth = width / (grid.across * (1 + MIN_GAP) + MIN_GAP);
    return { grid, byHeight, cardWidth: Math.max(Math.floor(Math.min(byWidth, byHeight)), 1) };
  }
  const piles = { columns: columns.length, cells: cells.length };
  const options = stackedGrids(piles).map(fit);
  const [familiar] = options;
  if (familiar.byHeight < AMPLE && width > LOW_TABLE * height) return fit(sideGrid(piles));
  const widest = Math.max(...options.map(({ cardWidth }) => cardWidth));
  return options.find(({ cardWidth }) => cardWidth >= NEARLY * widest) ?? familiar;
}

/** In card widths. */
const rowTop = ({ rowGap }: Grid, row: number) => rowGap + row * (CARD_HEIGHT + rowGap);

const clamp = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(value, most));
