import { h, svg } from "../ui/dom.js";

/**
 * @typedef {object} Plot
 * @property {string} label What it shows, for those who cannot see it.
 * @property {{points: number[][], reference?: boolean}[]} lines Of `[x, y]`, by x. A reference is dashed.
 * @property {number} low
 * @property {number} high
 * @property {string[]} ends The labels of the first and the last x.
 * @property {(y: number) => string | number} [format]
 * @property {boolean} [dotted] Whether each point is marked.
 */

/** @param {Plot} plot */
export function linePlot({ label, lines, low, high, ends, format = (y) => y, dotted }) {
  const xs = lines.flatMap(({ points }) => points.map(([x]) => x));
  const [first, span] = [Math.min(...xs), Math.max(...xs) - Math.min(...xs)];
  const place = (/** @type {number[]} */ [x, y]) => [
    span ? (100 * (x - first)) / span : 50,
    (100 * (high - y)) / (high - low),
  ];
  const shapes = lines.map(({ points, reference }) => {
    const placed = points.map(place);
    const area = [[placed[0][0], 100], ...placed, [placed[placed.length - 1][0], 100]];
    return svg(
      "g",
      { class: reference && "reference" },
      !reference && svg("polygon", { points: area.join(" ") }),
      svg("polyline", { points: placed.join(" ") }),
      dotted && svg("path", { d: placed.map((point) => `M${point}h0`).join("") }),
    );
  });
  const labels = (/** @type {string} */ name, /** @type {(string | number)[]} */ texts) =>
    h(
      "div",
      { class: name },
      texts.map((text) => h("small", null, text)),
    );
  return h(
    "div",
    { class: "line-plot numeric", role: "img", "aria-label": label },
    labels("line-plot-scale", [high, (high + low) / 2, low].map(format)),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, shapes),
    labels("row spread", span ? ends : ends.slice(0, 1)),
  );
}
