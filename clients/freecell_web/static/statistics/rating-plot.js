/** @import { RatingPoint } from "../connection/messages.js" */
import { h, svg } from "../ui/dom.js";
import { formatDate } from "../ui/format.js";

const ROUND = 50;

/** A rating after each race, evenly spaced. @param {RatingPoint[]} points two or more, oldest first */
export function ratingPlot(points) {
  const ratings = points.map((point) => point.rating);
  const low = Math.floor(Math.min(...ratings) / ROUND) * ROUND;
  const high = Math.floor(Math.max(...ratings) / ROUND + 1) * ROUND;
  const last = points.length - 1;
  const line = ratings.map((rating, race) => `${race},${high - rating}`).join(" ");
  const label = `Rating over ${points.length} races, from ${ratings[0]} to ${ratings[last]}`;
  const labels = (/** @type {string} */ name, /** @type {(string | number)[]} */ texts) =>
    h(
      "div",
      { class: name },
      texts.map((text) => h("small", null, text)),
    );
  return h(
    "div",
    { class: "rating-plot numeric", role: "img", "aria-label": label },
    labels("rating-scale", [high, (high + low) / 2, low]),
    svg(
      "svg",
      { viewBox: `0 0 ${last} ${high - low}`, preserveAspectRatio: "none" },
      svg("polygon", { points: `0,${high - low} ${line} ${last},${high - low}` }),
      svg("polyline", { points: line }),
    ),
    labels("row spread", [formatDate(points[0].rated_ms), formatDate(points[last].rated_ms)]),
  );
}
