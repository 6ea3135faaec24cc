import { h } from "./dom.js";

/** @param {string} name */
export const playerPath = (name) => `/player/${encodeURIComponent(name)}`;

/** A player's name, leading to their profile. @param {{name: string, bot?: boolean}} player */
export function playerLink({ name, bot }) {
  return h(
    "a",
    { class: "player-link", href: playerPath(name) },
    h("bdi", null, name),
    bot && h("span", { class: "badge" }, "bot"),
  );
}
