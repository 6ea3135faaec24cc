// How far racers had come at each moment, who led, and by how much.

import type { RacerInfo } from "#messages";
import { isOut } from "./order.ts";

/** The time, and how far the game had come. */
export type Step = readonly [number, number, ...unknown[]];

export interface RacerCourse {
  racer: RacerInfo;
  steps: Step[];
}

export interface Lead {
  course: RacerCourse;
  fromMs: number;
  toMs: number;
}

/** A lead of so many points in a hundred is a clear one. */
const CLEAR = 10;

export const solvedAt = ({ steps }: RacerCourse, atMs: number) =>
  steps.findLast(([ms]) => ms <= atMs)?.[1] ?? 0;

/** When the race was over. What rivals and recordings did after that was not waited for. */
export function lastChangeMs(courses: RacerCourse[]) {
  const waitedFor = courses.filter(({ racer }) => racer.place === 1 || !isPlayedBack(racer));
  return Math.max(1, ...waitedFor.map(({ steps }) => steps[steps.length - 1][0]));
}

const isPlayedBack = ({ recorded, strength }: RacerInfo) => recorded || strength !== null;

/** The spells in the lead. One who draws level does not take it, and one who gives up loses it. */
export function leads(courses: RacerCourse[], endMs: number) {
  const changes = courses.flatMap((course) => {
    const { racer, steps } = course;
    const all = isOut(racer) ? [...steps, [racer.elapsed_ms, -1] as const] : steps;
    return all.map(([atMs, solved]) => ({ course, atMs, solved }));
  });
  changes.sort((one, other) => one.atMs - other.atMs);
  const now = new Map<RacerCourse, number>();
  const spells: Lead[] = [];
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

/** For how long the leader has been further than the other is now. 0 if they are level. */
export function gapMs(leader: RacerCourse, other: RacerCourse, nowMs: number) {
  const solved = solvedAt(other, nowMs);
  const passed = leader.steps[leader.steps.findLastIndex(([, at]) => at <= solved) + 1];
  return passed ? Math.max(nowMs - passed[0], 0) : 0;
}

/**
 * The moment that decided a race: the winner's taking the lead for good or, for one who always
 * had it, their pulling clear of the second. The courses are in the order of the places.
 */
export function decidingMoment(courses: RacerCourse[]) {
  const [winner, second] = courses;
  const spells = leads(courses, lastChangeMs(courses));
  const [last, before] = [spells.at(-1), spells.at(-2)];
  if (!second || winner.racer.status !== "won" || last?.course !== winner) return null;
  if (before) return { kind: "passed", winner, other: before.course, atMs: last.fromMs } as const;
  const times = [...winner.steps, ...second.steps]
    .map(([ms]) => ms)
    .filter((ms) => ms <= winner.racer.elapsed_ms)
    .sort((one, other) => one - other);
  const lastClose = times.findLastIndex(
    (ms) => solvedAt(winner, ms) - solvedAt(second, ms) < CLEAR,
  );
  const atMs = times[lastClose + 1] ?? winner.racer.elapsed_ms;
  return { kind: "pulled clear", winner, other: second, atMs } as const;
}
