import { formatDuration, formatNumber } from "#i18n/format.ts";
import type { Entry, Leaderboard } from "#messages";
import { type Column, DataTable, RankMark } from "#ui/data-table.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { plural, t } from "#words";
import "./board-table.css";

type Figure = (entry: Entry) => string | number | null;

const figure = (label: string, cell: Figure): Column<Entry> => ({ label, numeric: true, cell });

/** A figure that leads to its game. */
const linked = (label: string, text: Figure): Column<Entry> => ({
  label,
  numeric: true,
  cell: (entry) => (entry.game ? <a href={`/game/${entry.game}`}>{text(entry)}</a> : text(entry)),
});

function figuresOf(kind: string) {
  switch (kind) {
    case "week":
    case "month":
      return [
        linked(t`Points`, (entry) => formatNumber(entry.points ?? 0)),
        figure(t`Wins`, (entry) => entry.wins),
        {
          ...figure(t`Total time`, (entry) => formatDuration(entry.elapsed_ms ?? 0)),
          optional: true,
        },
      ];
    case "gauntlet":
      return [linked(t`Wins`, (entry) => entry.wins)];
    case "rush":
      return [figure(t({ message: "Solved", context: "count" }), (entry) => entry.wins)];
    case "rating":
    case "puzzle":
      return [figure(t`Rating`, (entry) => entry.rating)];
    case "streak":
      return [
        linked(t`Streak`, ({ streak: days }) =>
          plural({ days: days ?? 0 }, { one: "# day", other: "# days" }),
        ),
      ];
    default:
      return [
        linked(t`Time`, (entry) => formatDuration(entry.elapsed_ms ?? 0, { tenths: true })),
        figure(t`Moves`, (entry) => entry.moves),
      ];
  }
}

/** A page's rows, with the player's own above or below them if it is elsewhere. */
export function BoardTable(props: { kind: string; board: Leaderboard; label?: string }) {
  const { entries, own } = props.board;
  const apart = own && !entries.some((entry) => entry.player === own.player) ? [own] : [];
  return (
    <DataTable
      label={props.label ?? t`Leaderboard`}
      class={apart.length ? "board-table own-apart" : "board-table"}
      columns={[
        { label: t`Rank`, numeric: true, cell: (entry) => <RankMark rank={entry.rank} /> },
        { label: t`Player`, cell: (entry) => <PlayerLink player={entry} /> },
        ...figuresOf(props.kind),
      ]}
      rows={[...entries, ...apart].sort((one, other) => one.rank - other.rank)}
      keyOf={(entry) => entry.player}
      isMine={(entry) => entry.player === own?.player}
    />
  );
}
