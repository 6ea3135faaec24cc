// Everyone's total, and their result on each deal.

import { useState } from "preact/hooks";
import { formatNumber } from "#i18n/format.ts";
import type { DealResult, Entrant, RoundInfo, TournamentInfo } from "#messages";
import { isMe } from "#state/me.ts";
import { asked } from "#state/remote.ts";
import { hasPoints } from "#state/tournaments/tournament.ts";
import { entrantCount, resultInWords } from "#state/tournaments/words.ts";
import { Button } from "#ui/button.tsx";
import { type Column, DataTable, RankMark } from "#ui/data-table.tsx";
import { Loaded } from "#ui/states.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { t } from "#words";
import { RemoveButton } from "./hosting.tsx";

const PAGE = 100;

const hasBegun = ({ format, rounds, state }: TournamentInfo) =>
  format === "live" ? rounds.length > 0 : state !== "waiting";

const page = (tournament: string, offset: number) =>
  asked("tournament.standings", { tournament, offset }, { changedBy: ["tournament"] });

export function Standings({ info }: { info: TournamentInfo }) {
  const { id, standings, entrants } = info;
  // In a large tournament, the first place of the page that is shown instead of the leaders.
  const [from, turnTo] = useState<number | null>(null);
  const turn = (label: string, to: number | null) => (
    <Button label={label} onClick={() => turnTo(to)} size="small" />
  );
  return (
    <section class="panel stack">
      <h2>{hasBegun(info) ? t`Standings` : entrantCount(entrants)}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <section class="tournament-standings" aria-label={t`Entrants and their results`} tabIndex={0}>
        {from === null ? (
          <Table info={info} rows={standings} />
        ) : (
          <Loaded of={page(id, from)}>
            {(some) => <Table info={info} rows={some.standings} />}
          </Loaded>
        )}
      </section>
      <div class="row">
        {from === null && standings.length < entrants && turn(t`Show everyone`, 0)}
        {from === 0 && turn(t`Show the leaders`, null)}
        {!!from && turn(t`Previous`, from - PAGE)}
        {from !== null && from + PAGE < entrants && turn(t`Next`, from + PAGE)}
      </div>
      <small>{t`A win scores 50, and up to 50 more for its speed against the fastest win of that deal. Equal points go to the lesser total time.`}</small>
    </section>
  );
}

function Table({ info, rows }: { info: TournamentInfo; rows: Entrant[] }) {
  if (!rows.length) return <p class="muted">{t`Nobody has joined yet.`}</p>;
  const begun = hasBegun(info);
  const count = info.format === "live" ? info.rounds.length : info.deals;
  const deals = Array.from(
    { length: begun ? count : 0 },
    (_, at): Column<Entrant> => ({
      label: t`Deal ${{ deal: at + 1 }}`,
      numeric: true,
      cell: ({ results }) => <Result result={results[at]} round={info.rounds[at]} />,
    }),
  );
  const rank = ({ rank, points }: Entrant) =>
    hasPoints(info) ? <RankMark rank={rank} medal={points > 0 && !info.cancelled} /> : "–";
  const points = (row: Entrant) => <strong>{formatNumber(row.points)}</strong>;
  const remove = (row: Entrant) => !isMe(row.player) && <RemoveButton id={info.id} entrant={row} />;
  const mayRemove = info.may_host && info.state !== "finished" && !info.against;
  const columns = [
    begun && { label: t`Rank`, numeric: true, cell: rank },
    { label: t`Player`, cell: (row: Entrant) => <Who info={info} row={row} /> },
    begun && { label: t`Points`, numeric: true, cell: points },
    // A phone has room for two or three, so while rounds are played the latest comes first.
    ...(info.phase ? deals.reverse() : deals),
    mayRemove && { label: t`Remove`, numeric: true, cell: remove },
  ];
  return (
    <DataTable
      label={t`Standings`}
      columns={columns}
      rows={rows}
      keyOf={(row) => row.player}
      isMine={(row) => isMe(row.player)}
    />
  );
}

function Who({
  info: { format, state, host, against },
  row,
}: {
  info: TournamentInfo;
  row: Entrant;
}) {
  const isAway = format === "live" && state !== "finished" && !row.connected;
  const note =
    (row.withdrawn && t({ message: "left", context: "has left" })) ||
    (isAway && t`away`) ||
    (row.player === host && !against && t`host`);
  return (
    <span class="race-who">
      <PlayerLink player={row} />
      {note && <small>{note}</small>}
    </span>
  );
}

/** It leads to the game: live, or its replay. */
function Result({ result, round }: { result: DealResult | null; round?: RoundInfo }) {
  if (!result) return <span class="muted">–</span>;
  return (
    <a class="tournament-result" href={`/game/${result.game}`}>
      {result.status !== "playing" && <span>{formatNumber(result.points)} </span>}
      <small>{resultInWords(result, round)}</small>
    </a>
  );
}
