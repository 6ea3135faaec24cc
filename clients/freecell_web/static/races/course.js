// How far racers had come at each moment, and who led. No DOM.

/** @import { Course, RaceInfo, RacerInfo } from "../connection/messages.js" */
import { inOrder, isOut } from "./words.js";

/** @typedef {{racer: RacerInfo, steps: Course["steps"]}} RacerCourse */
/** @typedef {{course: RacerCourse, fromMs: number, toMs: number}} Lead */

/** In the order of the results. @param {RaceInfo} race @param {Course[]} courses @returns {RacerCourse[]} */
export function withRacers(race, courses) {
  return inOrder(race).flatMap((racer) => {
    const steps = courses.find(({ player }) => player === racer.player)?.steps;
    return steps ? [{ racer, steps }] : [];
  });
}

/** @param {RacerCourse} course @param {number} atMs */
export const solvedAt = ({ steps }, atMs) => steps.findLast(([ms]) => ms <= atMs)?.[1] ?? 0;

/** When anyone last came further or fell back. @param {RacerCourse[]} courses */
export const lastChangeMs = (courses) =>
  Math.max(1, ...courses.map(({ steps }) => steps[steps.length - 1][0]));

/**
 * The spells in the lead. One who draws level does not take it, and one who gives up loses it.
 * @param {RacerCourse[]} courses @param {number} endMs
 */
export function leads(courses, endMs) {
  const changes = courses.flatMap((course) => {
    const { racer, steps } = course;
    const all = isOut(racer) ? [...steps, [racer.elapsed_ms, -1]] : steps;
    return all.map(([atMs, solved]) => ({ course, atMs, solved }));
  });
  changes.sort((one, other) => one.atMs - other.atMs);
  /** @type {Map<RacerCourse, number>} */
  const now = new Map();
  /** @type {Lead[]} */
  const spells = [];
  for (const [index, { course, atMs, solved }] of changes.entries()) {
    if (atMs > endMs) break;
    now.set(course, solved);
    if (changes[index + 1]?.atMs === atMs) continue;
    const [leader, most] = [...now].reduce((best, one) => (one[1] > best[1] ? one : best));
    const last = spells.at(-1);
    if (most <= Math.max((last && now.get(last.course)) ?? 0, 0)) continue;
    if (last) last.toMs = atMs;
    spells.push({ course: leader, fromMs: atMs, toMs: endMs });
  }
  return spells;
}
