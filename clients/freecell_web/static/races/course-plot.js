// Everyone's course over time, above a band that says who led.

/** @import { RacerInfo } from "../connection/messages.js" */
/** @import { Lead, RacerCourse } from "./course.js" */
import { h, svg } from "../ui/dom.js";
import { formatDuration } from "../ui/format.js";
import { useStyles } from "../ui/styles.js";
import { lastChangeMs, leads, solvedAt } from "./course.js";

useStyles(import.meta.url, "./course-plot.css");

/** They stand out on every felt. Racers beyond these are drawn faint. */
export const COLOURS = ["#f2c459", "#8fd3ff", "#ff9f8f", "#d9b8ff", "#a6f0a0", "#ffffff"];
const FAINT = "#b9c4bd";
/** Shares of the plot's width that a lead must last to get a dot, and to get a name. */
const DOTTED = 0.01;
const NAMED = 0.1;
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600];
const MOST_TICKS = 6;

/** @param {RacerCourse[]} courses The best placed first. @param {RacerInfo} [me] Always in colour. */
export function coursePlot(courses, me) {
  const endMs = lastChangeMs(courses);
  const spells = leads(courses, endMs);
  const share = (/** @type {Lead} */ { fromMs, toMs }) => (toMs - fromMs) / endMs;
  const longest = spells.toSorted((one, other) => share(other) - share(one));
  const wanted = new Set([
    ...courses.filter(({ racer }, index) => index < 3 || racer.player === me?.player),
    ...longest.map(({ course }) => course),
    ...courses,
  ]);
  const chosen = [...wanted].slice(0, COLOURS.length);
  const named = courses.filter((course) => chosen.includes(course));
  const colour = (/** @type {RacerCourse} */ course) => COLOURS[named.indexOf(course)] ?? FAINT;
  const at = (/** @type {Lead} */ { course, fromMs }) => ({
    "--colour": colour(course),
    left: `${(100 * fromMs) / endMs}%`,
  });

  const dots = spells
    .slice(1)
    .filter((lead) => share(lead) >= DOTTED || lead === spells.at(-1))
    .map((lead) =>
      h("i", { style: { ...at(lead), bottom: `${solvedAt(lead.course, lead.fromMs)}%` } }),
    );
  const band = spells.map((lead) =>
    h(
      "span",
      { style: { ...at(lead), width: `${100 * share(lead)}%` } },
      share(lead) >= NAMED && h("bdi", null, lead.course.racer.name),
    ),
  );
  const legend = named.map((course) =>
    h("li", { style: { "--colour": colour(course) } }, h("bdi", null, course.racer.name)),
  );
  return h(
    "figure",
    { class: "course-plot numeric" },
    h("ul", null, legend),
    h(
      "div",
      { class: "course-grid", "aria-hidden": true },
      h(
        "div",
        { class: "course-scale" },
        ["100%", "50%", "0"].map((text) => h("span", null, text)),
      ),
      h("div", { class: "course-area" }, courseLines(courses, named, endMs), dots),
      h("span"),
      h("div", { class: "course-times" }, ticks(endMs)),
      h("span", null, "Lead"),
      h("div", { class: "course-band" }, band),
    ),
    h("figcaption", null, story(spells)),
  );
}

/** @param {RacerCourse[]} courses @param {RacerCourse[]} named In the order of `COLOURS`. @param {number} endMs */
export function courseLines(courses, named, endMs) {
  const x = (/** @type {number} */ ms) => ((1000 * Math.min(ms, endMs)) / endMs).toFixed(1);
  const line = (/** @type {RacerCourse} */ course) => {
    const steps = course.steps.map(([ms, solved]) => `H${x(ms)}V${100 - solved}`);
    return svg("path", {
      d: `M0 100${steps.join("")}H${x(course.racer.elapsed_ms)}`,
      class: !named.includes(course) && "faint",
      stroke: COLOURS[named.indexOf(course)] ?? FAINT,
    });
  };
  const behind = courses.filter((course) => !named.includes(course));
  return svg(
    "svg",
    {
      class: "course-lines",
      viewBox: "0 0 1000 100",
      preserveAspectRatio: "none",
      "aria-hidden": true,
    },
    [...behind, ...named.toReversed()].filter(({ steps }) => steps.length).map(line),
  );
}

/** @param {number} endMs */
function ticks(endMs) {
  const stepMs = 1000 * (TICK_SECONDS.find((one) => one * 1000 * MOST_TICKS > endMs) ?? 86_400);
  return Array.from({ length: Math.floor((0.96 * endMs) / stepMs) + 1 }, (_, count) =>
    h(
      "span",
      { style: { left: `${(100 * count * stepMs) / endMs}%` } },
      formatDuration(count * stepMs),
    ),
  );
}

/** @param {Lead[]} spells */
function story(spells) {
  const last = spells.at(-1);
  if (!last) return "Nobody got ahead.";
  const [name, changes] = [h("bdi", null, last.course.racer.name), spells.length - 1];
  if (!changes) return ["Only ", name, " ever led."];
  const times = ["once", "twice"][changes - 1] ?? `${changes} times`;
  return [`The lead changed ${times}, last to `, name, ` at ${formatDuration(last.fromMs)}.`];
}
