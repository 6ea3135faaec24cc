import "./line-plot.css";

interface Props {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** Of `[x, y]`, by x. A reference is dashed. */
  lines: { points: number[][]; reference?: boolean }[];
  low: number;
  high: number;
  /** The labels of the first and the last x. */
  ends: string[];
  format?: (y: number) => string | number;
  /** Whether each point is marked. */
  dotted?: boolean;
}

export function LinePlot({ label, lines, low, high, ends, format = (y) => y, dotted }: Props) {
  const xs = lines.flatMap(({ points }) => points.map(([x]) => x));
  const [first, span] = [Math.min(...xs), Math.max(...xs) - Math.min(...xs)];
  const place = ([x, y]: number[]) => [
    span ? (100 * (x - first)) / span : 50,
    (100 * (high - y)) / (high - low),
  ];
  const shapes = lines.map(({ points, reference }) => {
    const placed = points.map(place);
    const area = [[placed[0][0], 100], ...placed, [placed[placed.length - 1][0], 100]];
    return (
      <g class={reference ? "reference" : undefined}>
        {!reference && <polygon points={area.join(" ")} />}
        <polyline points={placed.join(" ")} />
        {dotted && <path d={placed.map((point) => `M${point}h0`).join("")} />}
      </g>
    );
  });
  const small = (text: string | number) => <small>{text}</small>;
  return (
    <div class="line-plot numeric" dir="ltr" role="img" aria-label={label}>
      <div class="line-plot-scale">{[high, (high + low) / 2, low].map(format).map(small)}</div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {shapes}
      </svg>
      <div class="row spread">{(span ? ends : ends.slice(0, 1)).map(small)}</div>
    </div>
  );
}
