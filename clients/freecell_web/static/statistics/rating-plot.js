/** @import { RatingPoint } from "../connection/messages.js" */
import { formatDate } from "../ui/format.js";
import { linePlot } from "./line-plot.js";

const ROUND = 50;

/** A rating after each race, evenly spaced. @param {RatingPoint[]} points two or more, oldest first */
export function ratingPlot(points) {
  const ratings = points.map((point) => point.rating);
  const last = points.length - 1;
  return linePlot({
    label: `Rating over ${points.length} races, from ${ratings[0]} to ${ratings[last]}`,
    lines: [{ points: ratings.map((rating, race) => [race, rating]) }],
    low: Math.floor(Math.min(...ratings) / ROUND) * ROUND,
    high: Math.floor(Math.max(...ratings) / ROUND + 1) * ROUND,
    ends: [formatDate(points[0].rated_ms), formatDate(points[last].rated_ms)],
  });
}
