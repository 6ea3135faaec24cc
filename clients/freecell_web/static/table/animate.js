// Flights, derived from where the cards were and where they are. The table is already in its new
// state when they begin, so they never hold up input.

/** @import { Card } from "../rules/cards.js" */
/** @import { Place, Point } from "./layout.js" */
import { HOME } from "../rules/notation.js";

export const FLIGHT_MS = 190;
const HOMEWARD_GAP_MS = 75;
const HOMEWARD_TOTAL_MS = 1100;

/** @param {Point & {scale?: number}} place */
export const translate = ({ x, y, scale = 1 }) => `translate(${x}px, ${y}px) scale(${scale})`;

/** Where a card is seen right now. @param {HTMLElement} element */
export const seenAt = (element) =>
  element.classList.contains("flying")
    ? getComputedStyle(element).transform
    : element.style.transform;

/** End a card's flight at once. @param {HTMLElement} element */
export function land(element) {
  if (!element.classList.contains("flying")) return;
  element.classList.remove("flying");
  for (const flight of element.getAnimations()) flight.cancel();
}

/**
 * Fly a card to the place that its style already gives it.
 * @param {HTMLElement} element
 * @param {Keyframe[]} path The way there, without its end.
 * @param {{duration: number, delay?: number, easing?: string, layer: number}} flight
 */
export function fly(element, path, { layer, ...timing }) {
  land(element);
  element.classList.add("flying");
  element.style.setProperty("--layer", `${layer}`);
  const flight = element.animate([...path, { transform: element.style.transform }], {
    easing: "cubic-bezier(.2, .7, .3, 1)",
    fill: "backwards",
    ...timing,
  });
  // The finish event would come a frame later, when the card may be on another flight.
  flight.finished.then(
    () => element.classList.remove("flying"),
    () => {},
  );
}

/**
 * When each card that goes home sets off: one by one, in an order in which they could be played.
 * @param {Map<Card, Place>} before
 * @param {Map<Card, Place>} after
 * @returns {Map<Card, number>} Delays in milliseconds, in that order.
 */
export function homewardDelays(before, after) {
  const waiting = [...after]
    .flatMap(([card, to]) => {
      const from = before.get(card);
      return from && from.pile !== HOME && to.pile === HOME ? { card, from, to } : [];
    })
    .sort((one, other) => one.to.depth - other.to.depth);
  const gap = Math.min(HOMEWARD_GAP_MS, HOMEWARD_TOTAL_MS / waiting.length);
  const delays = new Map();
  while (waiting.length) {
    const free = waiting.findIndex(({ card, from, to }) =>
      waiting.every(
        (other) =>
          !(other.from.pile === from.pile && other.from.depth > from.depth) &&
          !(other.card[1] === card[1] && other.to.depth < to.depth),
      ),
    );
    const [{ card }] = waiting.splice(Math.max(free, 0), 1);
    delays.set(card, delays.size * gap);
  }
  return delays;
}
