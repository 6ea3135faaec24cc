/** @import { Child } from "../ui/dom.js" */
import { gameTitle } from "../play/titles.js";
import { rulesName } from "../site/variant-text.js";
import { h } from "../ui/dom.js";
import { playerLink } from "../ui/player-link.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./rows.css");

/** @param {Child} rows */
export const peopleList = (rows) => h("ul", { class: "list people" }, rows);

/** @param {{name: string, bot?: boolean}} player @param {Child} note @param {Child} controls */
export function personRow(player, note, controls) {
  return h(
    "li",
    null,
    h("div", { class: "person" }, playerLink(player), note && h("small", null, note)),
    h("div", { class: "row" }, controls),
  );
}

/** "Deal 617 · FreeCell". @param {Parameters<typeof gameTitle>[0] & {variant: string}} game */
export const gameInWords = (game) => `${gameTitle(game)} · ${rulesName(game)}`;
