// A card's face, 100 by 140. The style sheet chooses between its small and its roomy body.

/** @import { Card } from "../rules/cards.js" */
import { RANKS, rankOf, suitOf } from "../rules/cards.js";
import { svg } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { COURT_ART, RANK_ART, SUIT_ART } from "./art.js";

useStyles(import.meta.url, "./faces.css");

// For Two to Ten: the heights of the pips that come in pairs, and of those in the middle.
const PIPS = [
  { pairs: [], middle: [60, 110] },
  { pairs: [], middle: [53, 85, 117] },
  { pairs: [58, 112], middle: [] },
  { pairs: [56, 114], middle: [85] },
  { pairs: [54, 85, 116], middle: [] },
  { pairs: [54, 85, 116], middle: [69.5] },
  { pairs: [54, 85, 116], middle: [69.5, 100.5] },
  { pairs: [51, 74, 97, 120], middle: [85.5] },
  { pairs: [51, 74, 97, 120], middle: [62.5, 108.5] },
];

/** @param {Card} card */
export function cardFace(card) {
  const suit = suitOf(card);
  const [rank, width] = RANK_ART[rankOf(card)];
  const index = svg(
    "g",
    { class: "index" },
    svg("path", { class: "rank", d: rank, transform: "translate(2.3 2.3)" }),
    pip(suit, Math.max(width, 20) + 20.5, 15.3, 27),
  );
  const small = svg("g", { class: "small-body" }, emblem(card, 100, 1.22) ?? pip(suit, 50, 99, 60));
  return face(
    `card-face suit-${suit}`,
    index,
    small,
    svg("g", { class: "roomy-body" }, ...roomyBody(card)),
  );
}

/** The mark on an empty foundation. @param {string} suit */
export const foundationFace = (suit) => face("foundation-face", pip(suit, 50, 70, 46));

/** The mark on an empty column that takes one rank only. @param {string} rank */
export function rankFace(rank) {
  const [d, width] = RANK_ART[rank];
  const transform = `translate(${50 - width * 0.75} 50) scale(1.5)`;
  return face("rank-face", svg("path", { d, transform }));
}

/** @param {Card} card */
function roomyBody(card) {
  const suit = suitOf(card);
  const court = emblem(card, 74, 1.04);
  if (court) {
    const panel = svg("rect", { class: "court", x: 8, y: 39, width: 84, height: 93, rx: 5 });
    return [panel, court, pip(suit, 50, 117.5, 18)];
  }
  if (rankOf(card) === "A") return [pip(suit, 50, 80, 58)];
  const { pairs, middle } = PIPS[RANKS.indexOf(rankOf(card)) - 1];
  const size = [25.5, 25.5, 23, 22, 18.5][pairs.length];
  return [
    ...pairs.flatMap((y) => [pip(suit, 26, y, size), pip(suit, 74, y, size)]),
    ...middle.map((y) => pip(suit, 50, y, size)),
  ];
}

/** @param {Card} card @param {number} y @param {number} scale */
function emblem(card, y, scale) {
  const art = COURT_ART[rankOf(card)];
  if (!art) return null;
  const paths = [svg("path", { d: art.body }), svg("path", { class: "lines", d: art.lines })];
  return svg("g", { class: "emblem", transform: `translate(50 ${y}) scale(${scale})` }, ...paths);
}

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
const pip = (suit, x, y, size) =>
  svg("path", {
    class: "pip",
    d: SUIT_ART[suit],
    transform: `translate(${x} ${y}) scale(${size / 20})`,
  });

/** @param {string} name @param {SVGElement[]} parts */
const face = (name, ...parts) =>
  svg("svg", { class: name, viewBox: "0 0 100 140", "aria-hidden": "true" }, ...parts);
