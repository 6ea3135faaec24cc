import { expect, test } from "vitest";
import type { RacerInfo } from "#messages";
import { decidingMoment, gapMs, lastChangeMs, type Step } from "#state/races/course.ts";

const course = (steps: Step[], racer: Partial<RacerInfo> = {}) => {
  const [elapsed_ms, solved] = steps[steps.length - 1];
  const status = solved === 100 ? "won" : "playing";
  return { steps, racer: { status, elapsed_ms, strength: null, ...racer } as RacerInfo };
};

test("the gap is the time since the leader last was where the other is", () => {
  const leader = course([
    [0, 0],
    [10, 30],
    [20, 10],
    [30, 25],
    [50, 60],
  ]);
  expect(
    gapMs(
      leader,
      course([
        [0, 0],
        [40, 20],
      ]),
      70,
    ),
  ).toBe(40);
  expect(
    gapMs(
      leader,
      course([
        [0, 0],
        [60, 60],
      ]),
      70,
    ),
  ).toBe(0);
});

test("a race is decided by the winner's last taking of the lead", () => {
  const winner = course(
    [
      [0, 0],
      [5, 10],
      [30, 50],
      [60, 100],
    ],
    { place: 1 },
  );
  const other = course([
    [0, 0],
    [10, 20],
    [40, 45],
  ]);
  expect(decidingMoment([winner, other])).toMatchObject({ kind: "passed", other, atMs: 30 });
});

test("or, if they always led, by their pulling clear for good", () => {
  const winner = course(
    [
      [0, 0],
      [5, 20],
      [30, 24],
      [45, 70],
      [60, 100],
    ],
    { place: 1 },
  );
  const other = course([
    [0, 0],
    [10, 18],
  ]);
  expect(decidingMoment([winner, other])).toMatchObject({ kind: "pulled clear", atMs: 45 });
  expect(decidingMoment([other, winner])).toBeNull();
});

test("a rival that was not waited for does not stretch the plot", () => {
  const person = course(
    [
      [0, 0],
      [60, 100],
    ],
    { place: 1 },
  );
  expect(
    lastChangeMs([
      person,
      course(
        [
          [0, 0],
          [700, 100],
        ],
        { strength: 1 },
      ),
    ]),
  ).toBe(60);
});
