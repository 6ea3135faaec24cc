import { h } from "./dom.js";

/** A player's name, leading to their profile. @param {{name: string, bot?: boolean}} player */
export function playerLink({ name, bot }) {
  return h(
    "a",
    { class: "player-link", href: `/player/${encodeURIComponent(name)}` },
    h("bdi", null, name),
    bot && h("span", { class: "badge" }, "bot"),
  );
}
