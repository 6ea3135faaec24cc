/** @import { Table } from "./table.js" */
import { DECK, SUITS, suitOf } from "../rules/cards.js";
import { fly, translate } from "./animate.js";

const DANCE_MS = 4200;
const STEPS = 24;

/**
 * Once the last card is home, the deck swings out into a turning ring and returns.
 * @param {Table} table
 * @returns {Promise<void>} Resolves as the ring begins.
 */
export async function celebrate(table) {
  const flights = table.element.getAnimations({ subtree: true });
  await Promise.allSettled(flights.map((flight) => flight.finished));
  if (!table.pace) return;
  const { width, height, cardWidth, cardHeight } = table.layout;
  const centre = { x: (width - cardWidth) / 2, y: (height - cardHeight) / 2 };
  const radius = { x: Math.min(centre.x - cardWidth / 3, centre.y * 1.7), y: centre.y * 0.94 };
  for (const [card, place] of table.places) {
    const turn = (SUITS.indexOf(suitOf(card)) * 13 + place.depth) / DECK.length;
    const ring = Array.from({ length: STEPS + 1 }, (_, step) => {
      const angle = (turn - 0.5 + (0.5 * step) / STEPS) * 2 * Math.PI;
      const point = {
        x: centre.x + radius.x * Math.sin(angle),
        y: centre.y - radius.y * Math.cos(angle),
      };
      const transform = `${translate(point)} rotate(${angle}rad)`;
      return { transform, offset: 0.14 + (0.72 * step) / STEPS };
    });
    fly(table.card(card), [{ transform: translate(place), easing: "ease-out" }, ...ring], {
      duration: DANCE_MS * table.pace,
      delay: place.depth * 12,
      easing: "linear",
      layer: 100 + Math.round(turn * DECK.length),
    });
  }
}
