// Whether a player is improving: times and moves by month, and wins by grade.

/** @import { GradeTrend, MonthTrend, Trends } from "../connection/messages.js" */
/** @import { Subject } from "./lists.js" */
import { connection } from "../connection/connection.js";
import { GRADES } from "../play/titles.js";
import { h } from "../ui/dom.js";
import { counted, formatDay, formatDuration } from "../ui/format.js";
import { loaded } from "../ui/loaded.js";
import { linePlot } from "./line-plot.js";

const LOOK_AGAIN_MS = 2000;
const MINUTE_MS = 60_000;
const MOVES_ROUND = 20;

/** @param {Subject} subject @param {boolean} isOwn @param {AbortSignal} signal */
export function trends(subject, isOwn, signal) {
  const box = loaded(async () => {
    const found = await connection.request("profile.trends", subject, { signal, retry: true });
    if (found.ungraded && isOwn) setTimeout(() => box.isConnected && box.refresh(), LOOK_AGAIN_MS);
    return describe(found, isOwn);
  });
  return box;
}

/** @param {Trends} found @param {boolean} isOwn */
function describe({ months, grades, ungraded }, isOwn) {
  const won = months.filter((month) => month.won > 0);
  const rated = won.filter((month) => month.par !== null);
  const waiting = isOwn ? "The solver is still rating" : "Par and grade are not yet known for";
  return h(
    "div",
    { class: "stack" },
    h("p", null, verdict(won)),
    h(
      "div",
      { class: "trends" },
      won.length > 0 && part("Typical time of a win", timePlot(won)),
      rated.length > 0 && part("Moves in a win, and par (dashed)", movesPlot(rated)),
      grades.length > 0 && part("Wins by grade", gradeBars(grades)),
    ),
    ungraded > 0 && h("p", { class: "muted" }, `${waiting} ${counted(ungraded, "game")}.`),
  );
}

/** The latest month with a win, beside the one before. @param {MonthTrend[]} won */
function verdict(won) {
  const [latest, earlier] = won.toReversed();
  if (!latest) return "The plots begin with the first win.";
  const now = `In ${monthName(latest)} a win took ${figures(latest)}`;
  return earlier ? `${now}. In ${monthName(earlier)} it took ${figures(earlier)}.` : `${now}.`;
}

/** @param {MonthTrend} month */
function figures({ elapsed_ms, moves, par }) {
  const time = formatDuration(elapsed_ms ?? 0);
  if (moves === null || par === null) return time;
  const over = Math.round(moves - par);
  const side = over > 0 ? "over" : "under";
  return `${time}, ${over ? `${counted(Math.abs(over), "move")} ${side}` : "level with"} par`;
}

/** @param {MonthTrend[]} months */
function timePlot(months) {
  const time = (/** @type {MonthTrend} */ month) => month.elapsed_ms ?? 0;
  return linePlot({
    ...byMonth(months, (month) => formatDuration(time(month))),
    lines: [{ points: pointsOf(months, time) }],
    high: roundUp(months.map(time), MINUTE_MS),
    format: (ms) => formatDuration(ms),
  });
}

/** @param {MonthTrend[]} months */
function movesPlot(months) {
  const lines = [
    { points: pointsOf(months, (month) => month.moves ?? 0) },
    { points: pointsOf(months, (month) => month.par ?? 0), reference: true },
  ];
  const values = lines.flatMap(({ points }) => points.map(([, y]) => y));
  return linePlot({
    ...byMonth(months, ({ moves, par }) => `${moves} moves, par ${par}`),
    lines,
    high: roundUp(values, MOVES_ROUND),
  });
}

/** @param {MonthTrend[]} months @param {(month: MonthTrend) => string} inWords */
function byMonth(months, inWords) {
  const label = months.map((month) => `${monthName(month)}: ${inWords(month)}`).join("; ");
  const ends = [months[0], months[months.length - 1]].map(monthName);
  return { label, ends, low: 0, dotted: true };
}

/** Months without a win keep their room. @param {MonthTrend[]} months @param {(month: MonthTrend) => number} value */
const pointsOf = (months, value) =>
  months.map((one) => [
    12 * Number(one.month.slice(0, 4)) + Number(one.month.slice(5)),
    value(one),
  ]);

/** @param {number[]} values @param {number} step */
const roundUp = (values, step) => Math.floor(Math.max(...values) / step + 1) * step;

/** @param {MonthTrend} trend */
const monthName = ({ month }) => formatDay(`${month}-01`, { month: "short", year: "numeric" });

/** @param {GradeTrend[]} grades */
function gradeBars(grades) {
  const rows = GRADES.map((name, index) => {
    const { played = 0, won = 0 } = grades.find(({ grade }) => grade === index + 1) ?? {};
    return [
      h("span", null, name),
      h("span", { class: "bar", style: { "--won": `${played && (100 * won) / played}%` } }),
      h("span", { class: "numeric muted" }, played ? `${won} of ${played}` : "–"),
    ];
  });
  return h("div", { class: "trend-grades" }, rows);
}

/** @param {string} title @param {HTMLElement} content */
const part = (title, content) => h("div", null, h("h3", null, title), content);
