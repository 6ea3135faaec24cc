// Flights, derived from where the cards were and where they are. The table is already in its new
// state when they begin, so they never hold up input.

import type { Card } from "#rules/cards.ts";
import { HOME } from "#rules/notation.ts";
import type { Place, Point } from "./layout.ts";

export const FLIGHT_MS = 190;
const HOMEWARD_GAP_MS = 75;
const HOMEWARD_TOTAL_MS = 1100;

export const translate = ({ x, y, scale = 1 }: Point & { scale?: number }) =>
  `translate(${x}px, ${y}px) scale(${scale})`;

/** Asking an element for its animations would make the browser work out every style first. */
const flights = new WeakMap<HTMLElement, Animation>();

/** Where a card is seen right now. */
export const seenAt = (element: HTMLElement) =>
  element.classList.contains("flying")
    ? getComputedStyle(element).transform
    : element.style.transform;

/** End a card's flight at once. */
export function land(element: HTMLElement) {
  if (!element.classList.contains("flying")) return;
  element.classList.remove("flying");
  flights.get(element)?.cancel();
}

/**
 * Fly a card to the place that its style already gives it.
 * @param path The way there, without its end.
 */
export function fly(
  element: HTMLElement,
  path: Keyframe[],
  { layer, ...timing }: { duration: number; delay?: number; easing?: string; layer: number },
) {
  land(element);
  element.classList.add("flying");
  element.style.setProperty("--layer", `${layer}`);
  const flight = element.animate([...path, { transform: element.style.transform }], {
    easing: "cubic-bezier(.2, .7, .3, 1)",
    fill: "backwards",
    ...timing,
  });
  flights.set(element, flight);
  // The finish event would come a frame later, when the card may be on another flight.
  flight.finished.then(
    () => element.classList.remove("flying"),
    () => {},
  );
}

/**
 * When each card that goes home sets off: one by one, in an order in which they could be played.
 * @returns Delays in milliseconds, in that order.
 */
export function homewardDelays(
  before: Map<Card, Place>,
  after: Map<Card, Place>,
): Map<Card, number> {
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
