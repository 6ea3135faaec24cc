import { formatDay, formatNumber } from "#i18n/format.ts";
import type { UseOfDay } from "#messages";
import { asked } from "#state/remote.ts";
import { query, setQuery } from "#ui/address.ts";
import { DataTable } from "#ui/data-table.tsx";
import { Segmented } from "#ui/fields.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { plural, t } from "#words";

const SPANS = [7, 28, 91];
type Count = Exclude<keyof UseOfDay, "day">;

export function Use() {
  const days = SPANS.find((span) => span === Number(query("days"))) ?? SPANS[0];
  const spans = SPANS.map((value) => ({
    value,
    label: plural(value, { one: "# day", other: "# days" }),
  }));
  return (
    <div class="stack">
      <Segmented
        label={t`How far back`}
        options={spans}
        value={days}
        onChange={(days) => setQuery({ days })}
      />
      <Loaded of={asked("admin.use", { days }, { daily: true })}>
        {(use) => <Counts days={use.days} />}
      </Loaded>
    </div>
  );
}

function Counts({ days }: { days: UseOfDay[] }) {
  const most = Math.max(...days.map((day) => day.players));
  if (!most) return <EmptyState icon="chart" title={t`Nobody has played in these days`} />;
  const sum = (name: Count) => days.reduce((total, day) => total + day[name], 0);
  const [newcomers, cameBack] = [sum("newcomers"), formatNumber(sum("came_back"))];
  const column = (name: Count, label: string) => ({
    label,
    numeric: true,
    cell: (day: UseOfDay) => formatNumber(day[name]),
  });
  const bar = ({ day, players }: UseOfDay) => (
    <span class="use-day" style={{ "--share": players / most }}>
      {formatDay(day, { day: "numeric", month: "short" })}
    </span>
  );
  return (
    <div class="panel stack use">
      {newcomers > 0 && (
        <p>
          {plural(newcomers, {
            one: `# newcomer in these days. Came back on a later day: ${cameBack}.`,
            other: `# newcomers in these days. Came back on a later day: ${cameBack}.`,
          })}
        </p>
      )}
      <DataTable
        label={t`Use by day`}
        rows={days}
        columns={[
          { label: t`Day`, cell: bar },
          column("players", t`Players`),
          { ...column("newcomers", t`Newcomers`), optional: true },
          { ...column("came_back", t`Came back`), optional: true },
          column("games", t`Games`),
          column("puzzles", t`Puzzles`),
        ]}
      />
      <small>{t`Games and puzzles count when they begin. Bots are left out, and the counts name nobody.`}</small>
    </div>
  );
}
