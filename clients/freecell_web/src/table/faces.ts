// A card's face, 100 by 140. It is an index in the corner, and a body that is drawn apart.

import type { Card } from "#rules/cards.ts";
import { RANKS, rankOf, suitOf } from "#rules/cards.ts";
import { svg } from "#ui/dom.ts";
import "./faces.css";
import { COURT_ART, RANK_ART, SUIT_ART } from "./art.ts";
import { rankLetter } from "./letters.ts";

// For Two to Ten: the heights of the pips that come in pairs, and of those in the middle.
const PIPS = [
  { pairs: [], middle: [62, 112] },
  { pairs: [], middle: [57, 87, 117] },
  { pairs: [60, 114], middle: [] },
  { pairs: [58, 116], middle: [87] },
  { pairs: [56, 87, 118], middle: [] },
  { pairs: [56, 87, 118], middle: [71.5] },
  { pairs: [56, 87, 118], middle: [71.5, 102.5] },
  { pairs: [53, 76, 99, 122], middle: [87.5] },
  { pairs: [53, 76, 99, 122], middle: [64.5, 110.5] },
];

/** A face with no body yet. */
export function cardFace(card: Card) {
  const suit = suitOf(card);
  const [rank, width] = RANK_ART[rankLetter(rankOf(card))];
  const index = svg(
    "g",
    { class: "index" },
    svg("path", { class: `rank rank-${rankOf(card)}`, d: rank }),
    pip(suit, Math.max(width, 20) + 20.5, 15.3, 27),
  );
  return face(`card-face suit-${suit}`, index);
}

/** Pips where there is room for them, and otherwise one large suit or a court's emblem. */
export function cardBody(card: Card, roomy: boolean) {
  if (roomy) return svg("g", { class: "roomy-body" }, ...roomyBody(card));
  return svg("g", { class: "small-body" }, emblem(card, 0, 0, 1.2) ?? pip(suitOf(card), 0, 0, 60));
}

/** The mark on an empty foundation. */
export const foundationFace = (suit: string) => face("foundation-face", pip(suit, 50, 70, 46));

/** The mark on an empty column that takes one rank only. */
export function rankFace(rank: string) {
  const [d, width] = RANK_ART[rankLetter(rank)];
  const transform = `translate(${50 - width * 0.75} 50) scale(1.5)`;
  return face("rank-face", svg("path", { d, transform }));
}

function roomyBody(card: Card) {
  const suit = suitOf(card);
  const court = emblem(card, 50, 76, 1.04);
  if (court) {
    const panel = svg("rect", { class: "court", x: 8, y: 41, width: 84, height: 91, rx: 4 });
    return [panel, svg("g", { "data-court": card }, court, pip(suit, 50, 118, 18))];
  }
  if (rankOf(card) === "A") return [pip(suit, 50, 84, 58)];
  const { pairs, middle } = PIPS[RANKS.indexOf(rankOf(card)) - 1];
  const size = [25.5, 25.5, 23, 22, 18.5][pairs.length];
  return [
    ...pairs.flatMap((y) => [pip(suit, 26, y, size), pip(suit, 74, y, size)]),
    ...middle.map((y) => pip(suit, 50, y, size)),
  ];
}

function emblem(card: Card, x: number, y: number, scale: number) {
  const art = COURT_ART[rankOf(card)];
  if (!art) return null;
  const paths = [svg("path", { d: art.body }), svg("path", { class: "lines", d: art.lines })];
  return svg(
    "g",
    { class: "court-emblem", transform: `translate(${x} ${y}) scale(${scale})` },
    ...paths,
  );
}

export const pip = (suit: string, x: number, y: number, size: number) =>
  svg("path", {
    class: "pip",
    d: SUIT_ART[suit],
    transform: `translate(${x} ${y}) scale(${size / 20})`,
  });

const face = (name: string, ...parts: SVGElement[]) =>
  svg("svg", { class: name, viewBox: "0 0 100 140", "aria-hidden": "true" }, ...parts);
