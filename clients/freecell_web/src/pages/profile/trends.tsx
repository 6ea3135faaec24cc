// Whether a player is improving: times and moves by month, and wins and bests by grade.

import type { ComponentChildren } from "preact";
import { formatDay, formatDuration, formatNumber } from "#i18n/format.ts";
import type { GradeTrend, MonthTrend } from "#messages";
import { type Subject, trends } from "#state/profile.ts";
import { GRADES, gradeName } from "#state/variants.ts";
import { DataTable } from "#ui/data-table.tsx";
import { Section } from "#ui/section.tsx";
import { Loaded } from "#ui/states.tsx";
import { LinePlot } from "#widgets/plots/line-plot.tsx";
import { plural, t } from "#words";
import { movesLink, timeLink } from "./figures.tsx";

const MINUTE_MS = 60_000;
const MOVES_ROUND = 20;

interface Props {
  subject: Subject;
  isOwn: boolean;
}

export function Trends({ subject, isOwn }: Props) {
  return (
    <Loaded of={trends(subject, isOwn)}>
      {({ months, grades, ungraded }) => {
        const timed = months.filter((month) => month.elapsed_ms !== null);
        const rated = months.filter((month) => month.par !== null);
        return (
          <div class="stack">
            <p>{verdict(timed)}</p>
            <div class="trends">
              {timed.length > 0 && part(t`Typical time of a win`, timePlot(timed))}
              {rated.length > 0 && part(t`Moves in a win, and par (dashed)`, movesPlot(rated))}
              {grades.length > 0 && part(t`Wins by grade`, gradeBars(grades))}
            </div>
            {ungraded > 0 && <p class="muted">{waiting(ungraded, isOwn)}</p>}
          </div>
        );
      }}
    </Loaded>
  );
}

export function BestsByGrade({ subject, isOwn }: Props) {
  const rows = trends(subject, isOwn).value?.grades.filter((grade) => grade.best_time);
  if (!rows?.length) return null;
  return (
    <Section title={t`Bests by grade`} panel>
      <DataTable
        label={t`Bests by grade`}
        rows={rows}
        columns={[
          { label: t`Grade`, cell: (row) => gradeName(row.grade) },
          { label: t`Best time`, numeric: true, cell: (row) => timeLink(row.best_time) },
          { label: t`Fewest moves`, numeric: true, cell: (row) => movesLink(row.fewest_moves) },
        ]}
      />
    </Section>
  );
}

const waiting = (games: number, isOwn: boolean) =>
  isOwn
    ? plural(games, {
        one: "The solver is still rating # game.",
        other: "The solver is still rating # games.",
      })
    : plural(games, {
        one: "Par and grade are not yet known for # game.",
        other: "Par and grade are not yet known for # games.",
      });

/** The latest month with a timed win, and the one before. */
function verdict(timed: MonthTrend[]) {
  if (!timed.length) return t`The plots begin with the first win.`;
  return timed.toReversed().slice(0, 2).map(typicalWin).join(" ");
}

function typicalWin(trend: MonthTrend) {
  const [month, time] = [monthName(trend), formatDuration(trend.elapsed_ms ?? 0)];
  if (trend.moves === null || trend.par === null) return t`In ${month} a win took ${time}.`;
  const over = Math.round(trend.moves - trend.par);
  const moves = Math.abs(over);
  if (!over) return t`In ${month} a win took ${time}, level with par.`;
  return over > 0
    ? t`In ${month} a win took ${time}, ${plural(moves, { one: "# move", other: "# moves" })} over par.`
    : t`In ${month} a win took ${time}, ${plural(moves, { one: "# move", other: "# moves" })} under par.`;
}

function timePlot(months: MonthTrend[]) {
  const time = (month: MonthTrend) => month.elapsed_ms ?? 0;
  return (
    <LinePlot
      {...byMonth(months, (month) => formatDuration(time(month)))}
      lines={[{ points: pointsOf(months, time) }]}
      high={roundUp(months.map(time), MINUTE_MS)}
      format={(ms) => formatDuration(ms)}
    />
  );
}

function movesPlot(months: MonthTrend[]) {
  const lines = [
    { points: pointsOf(months, (month) => month.moves ?? 0) },
    { points: pointsOf(months, (month) => month.par ?? 0), reference: true },
  ];
  const values = lines.flatMap(({ points }) => points.map(([, y]) => y));
  const inWords = (month: MonthTrend) => {
    const [moves, par] = [month.moves ?? 0, formatNumber(month.par ?? 0)];
    return t`${plural(moves, { one: "# move", other: "# moves" })}, par ${par}`;
  };
  return (
    <LinePlot {...byMonth(months, inWords)} lines={lines} high={roundUp(values, MOVES_ROUND)} />
  );
}

function byMonth(months: MonthTrend[], inWords: (month: MonthTrend) => string) {
  const label = months.map((month) => `${monthName(month)}: ${inWords(month)}`).join("; ");
  const ends = [months[0], months[months.length - 1]].map(monthName);
  return { label, ends, low: 0, dotted: true };
}

/** Months without a win keep their place on the axis. */
const pointsOf = (months: MonthTrend[], value: (month: MonthTrend) => number) =>
  months.map((one) => [
    12 * Number(one.month.slice(0, 4)) + Number(one.month.slice(5)),
    value(one),
  ]);

const roundUp = (values: number[], step: number) =>
  Math.floor(Math.max(...values) / step + 1) * step;

const monthName = ({ month }: MonthTrend) =>
  formatDay(`${month}-01`, { month: "short", year: "numeric" });

function gradeBars(grades: GradeTrend[]) {
  const row = (grade: number) => {
    const { played = 0, won = 0 } = grades.find((one) => one.grade === grade) ?? {};
    return (
      <>
        <span>{gradeName(grade)}</span>
        <span class="bar" style={{ "--won": `${played && (100 * won) / played}%` }} />
        <span class="numeric muted">{played ? t`${won} of ${played}` : "–"}</span>
      </>
    );
  };
  return <div class="trend-grades">{GRADES.map(row)}</div>;
}

const part = (title: string, content: ComponentChildren) => (
  <div>
    <h3>{title}</h3>
    {content}
  </div>
);
