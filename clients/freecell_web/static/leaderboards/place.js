/** @import { Entry } from "./live-board.js" */
import { h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./place.css");

/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/** "1st", "1,022nd". @param {number} rank */
export function ordinal(rank) {
  const form = new Intl.PluralRules("en", { type: "ordinal" }).select(rank);
  return rank.toLocaleString("en") + SUFFIXES[form];
}

/** The player's own place on a board. @param {{own: Entry | null, total: number, percentile: number | null}} board */
export function placeLine({ own, total, percentile }) {
  return (
    own &&
    h(
      "p",
      { class: "place" },
      h("span", null, h("b", null, ordinal(own.rank)), ` of ${total.toLocaleString("en")}`),
      percentile ? h("span", { class: "muted" }, ` Ahead of ${percentile}%`) : null,
    )
  );
}
