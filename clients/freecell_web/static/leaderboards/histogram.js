// The spread of a board's times, with one player's marked.

/** @import { Histogram } from "../connection/messages.js" */
import { h } from "../ui/dom.js";
import { counted, formatDuration } from "../ui/format.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./histogram.css");

/** @param {Histogram} histogram @param {number} [ownMs] */
export function histogramFigure({ from_ms, step_ms, counts }, ownMs) {
  const last = counts.length - 1;
  const tallest = Math.max(...counts, 1);
  const start = (/** @type {number} */ bar) => formatDuration(from_ms + bar * step_ms);
  const span = (/** @type {number} */ bar) =>
    bar === last ? `${start(bar)} or more` : `${start(bar)} to ${start(bar + 1)}`;
  const own = ownMs === undefined ? -1 : Math.min(Math.floor((ownMs - from_ms) / step_ms), last);

  const bars = counts.map((count, bar) =>
    h(
      "span",
      {
        class: bar === own && "own",
        style: { "--height": count / tallest },
        title: `${span(bar)}: ${counted(count, "player")}`,
      },
      bar === own && h("b", null, "You"),
    ),
  );
  const summary = [
    `Finishing times. The most common is ${span(counts.indexOf(tallest))}.`,
    own >= 0 ? ` Yours is ${span(own)}.` : "",
  ];
  const labels = [start(0), start(counts.length / 2), `${start(last)}+`];
  return h(
    "div",
    { class: "histogram", role: "img", "aria-label": summary.join("") },
    h("div", { class: "histogram-bars" }, bars),
    h(
      "div",
      { class: "row spread muted numeric" },
      labels.map((label) => h("span", null, label)),
    ),
  );
}
