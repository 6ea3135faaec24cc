// Everyone's course over time, above a band that says who led.

import { formatDuration, formatPercent } from "#i18n/format.ts";
import {
  type Lead,
  lastChangeMs,
  leads,
  type RacerCourse,
  type Step,
  solvedAt,
} from "#state/races/course.ts";
import { isOwn } from "#state/races/race.ts";
import { racerName } from "#state/races/words.ts";
import { Name } from "#ui/name.tsx";
import { Plural, Trans, t } from "#words";
import "./course-plot.css";

/** They stand out on every felt. Racers beyond these are drawn faint. */
export const COLOURS = ["#f2c459", "#8fd3ff", "#ff9f8f", "#d9b8ff", "#a6f0a0", "#ffffff"];
const FAINT = "#b9c4bd";
/** Shares of the plot's width that a lead must last to get a dot, and to get a name. */
const DOTTED = 0.01;
const NAMED = 0.1;
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600];
const MOST_TICKS = 6;

interface Props {
  /** The best placed first. */
  courses: RacerCourse[];
  /** The present moment of a race that still runs. */
  nowMs?: number;
}

export function CoursePlot({ courses, nowMs }: Props) {
  const endMs = nowMs ?? lastChangeMs(courses);
  const spells = leads(courses, endMs);
  const share = ({ fromMs, toMs }: Lead) => (toMs - fromMs) / endMs;
  const wanted = new Set([
    ...courses.filter(({ racer }, index) => index < 3 || isOwn(racer)),
    ...spells.toSorted((one, other) => share(other) - share(one)).map(({ course }) => course),
    ...courses,
  ]);
  const chosen = [...wanted].slice(0, COLOURS.length);
  const named = courses.filter((course) => chosen.includes(course));
  // While a race runs, colours must not change with the places.
  if (nowMs) named.sort((one, other) => one.racer.player.localeCompare(other.racer.player));
  const colour = (course: RacerCourse) => COLOURS[named.indexOf(course)] ?? FAINT;
  const at = ({ course, fromMs }: Lead) => ({
    "--colour": colour(course),
    left: `${(100 * fromMs) / endMs}%`,
  });
  const lines = [...courses.filter((one) => !named.includes(one)), ...named.toReversed()].map(
    (course) => ({
      steps: course.steps,
      untilMs: nowMs && course.racer.status === "playing" ? nowMs : course.racer.elapsed_ms,
      colour: colour(course),
    }),
  );
  const dotted = spells.slice(1).filter((lead) => share(lead) >= DOTTED || lead === spells.at(-1));
  return (
    <figure class="course-plot numeric">
      <ul>
        {named.map((course) => (
          <li style={{ "--colour": colour(course) }}>
            <Name>{racerName(course.racer)}</Name>
          </li>
        ))}
      </ul>
      <div class="course-grid" dir="ltr" aria-hidden="true">
        <div class="course-scale">
          {[formatPercent(100), formatPercent(50), "0"].map((text) => (
            <span>{text}</span>
          ))}
        </div>
        <div class="course-area">
          <CourseLines lines={lines} endMs={endMs} />
          {dotted.map((lead) => (
            <i style={{ ...at(lead), bottom: `${solvedAt(lead.course, lead.fromMs)}%` }} />
          ))}
        </div>
        <span />
        <Ticks endMs={endMs} />
        <span>{t({ message: "Lead", context: "who is ahead" })}</span>
        <div class="course-band">
          {spells.map((lead) => (
            <span style={{ ...at(lead), width: `${100 * share(lead)}%` }}>
              {share(lead) >= NAMED && <Name>{racerName(lead.course.racer)}</Name>}
            </span>
          ))}
        </div>
      </div>
      {!nowMs && (
        <figcaption>
          <Summary spells={spells} />
        </figcaption>
      )}
    </figure>
  );
}

interface Line {
  steps: Step[];
  untilMs: number;
  colour: string;
}

export function CourseLines({ lines, endMs }: { lines: Line[]; endMs: number }) {
  const x = (ms: number) => ((1000 * Math.min(ms, endMs)) / endMs).toFixed(1);
  const path = ({ steps, untilMs }: Line) => {
    const shown = steps.filter(([ms]) => ms <= endMs);
    return `M0 100${shown.map(([ms, solved]) => `H${x(ms)}V${100 - solved}`).join("")}H${x(untilMs)}`;
  };
  return (
    <svg class="course-lines" viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
      {lines.map((line) => (
        <path d={path(line)} class={line.colour === FAINT ? "faint" : ""} stroke={line.colour} />
      ))}
    </svg>
  );
}

function Ticks({ endMs }: { endMs: number }) {
  const stepMs = 1000 * (TICK_SECONDS.find((one) => one * 1000 * MOST_TICKS > endMs) ?? 86_400);
  return (
    <div class="course-times">
      {Array.from({ length: Math.floor((0.96 * endMs) / stepMs) + 1 }, (_, count) => (
        <span style={{ left: `${(100 * count * stepMs) / endMs}%` }}>
          {formatDuration(count * stepMs)}
        </span>
      ))}
    </div>
  );
}

function Summary({ spells }: { spells: Lead[] }) {
  const last = spells.at(-1);
  if (!last) return t`Nobody got ahead.`;
  const [name, time] = [racerName(last.course.racer), formatDuration(last.fromMs)];
  const changes = spells.length - 1;
  if (!changes)
    return (
      <Trans>
        Only <Name>{name}</Name> ever led.
      </Trans>
    );
  if (changes === 1)
    return (
      <Trans>
        The lead changed once, last to <Name>{name}</Name> at {time}.
      </Trans>
    );
  return (
    <Trans>
      The lead changed <Plural value={changes} one="# time" other="# times" />, last to{" "}
      <Name>{name}</Name> at {time}.
    </Trans>
  );
}
