import { formatDate } from "#i18n/format.ts";
import type { RatingPoint } from "#messages";
import { LinePlot } from "./line-plot.tsx";

type Point = Pick<RatingPoint, "rating" | "rated_ms">;

const ROUND = 50;

/** Two or more ratings, oldest first and evenly spaced. */
export function RatingPlot({ points, label }: { points: Point[]; label: string }) {
  const ratings = points.map((point) => point.rating);
  return (
    <LinePlot
      label={label}
      lines={[{ points: ratings.map((rating, index) => [index, rating]) }]}
      low={Math.floor(Math.min(...ratings) / ROUND) * ROUND}
      high={Math.floor(Math.max(...ratings) / ROUND + 1) * ROUND}
      ends={[points[0], points[points.length - 1]].map((point) => formatDate(point.rated_ms))}
    />
  );
}
