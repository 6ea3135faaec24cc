/** @import { Entry } from "../connection/messages.js" */
import { h } from "../ui/dom.js";
import { ordinal } from "../ui/format.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./place.css");

/**
 * The player's own place on a board.
 * @param {{own: Entry | null, total: number, percentile: number | null}} board
 * @param {string} [where] Names the board, where it could be taken for another.
 */
export function placeLine({ own, total, percentile }, where = "") {
  return (
    own &&
    h(
      "p",
      { class: "place" },
      h("span", null, h("b", null, ordinal(own.rank)), ` of ${total.toLocaleString("en")}${where}`),
      percentile ? h("span", { class: "muted" }, ` Ahead of ${percentile}%`) : null,
    )
  );
}
