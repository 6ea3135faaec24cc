/** @import { Child } from "../../ui/dom.js" */
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { pilePicture } from "../pictures.js";

/** @param {Child[]} content */
export const p = (...content) => h("p", null, content);

/** A list whose points each open with a few bold words. @param {[lead: string, text: Child][]} items */
export function points(...items) {
  const point = (/** @type {[string, Child]} */ [lead, text]) =>
    h("li", null, h("strong", null, lead), " ", text);
  return h("ul", { class: "guide-points" }, items.map(point));
}

/**
 * Piles before and after a move, each written as its cards from the buried one on: "8S 7H".
 * @param {string[]} before
 * @param {string[]} after
 * @param {Child} caption
 */
export function moveFigure(before, after, caption) {
  const pile = (/** @type {string} */ cards) => pilePicture(...cards.split(" ").filter(Boolean));
  return h(
    "figure",
    { class: "guide-figure" },
    h(
      "div",
      { class: "felt", "aria-hidden": true },
      before.map(pile),
      icon("forward"),
      after.map(pile),
    ),
    h("figcaption", null, caption),
  );
}

/** @param {Child[]} content */
export const figures = (...content) => h("div", { class: "guide-figures" }, content);
