// The big screen's scenes that only a tournament has.

import { useEffect, useState } from "preact/hooks";
import { formatNumber } from "#i18n/format.ts";
import type { DealResult, Entrant, TournamentInfo } from "#messages";
import { race } from "#state/races/race.ts";
import { markOf } from "#state/races/words.ts";
import { hasPoints, medallists } from "#state/tournaments/tournament.ts";
import { entrantCount, pointCount, resultInWords } from "#state/tournaments/words.ts";
import { FitName } from "#widgets/screen/fit-name.tsx";
import { Ladder, type Rung } from "#widgets/screen/ladder.tsx";
import { CoursePart, Part, RaceScene } from "#widgets/screen/scenes.tsx";
import { t } from "#words";

/** After a round, the totals stand in their old order for this long, and then slide. */
const OLD_TOTALS_MS = 2500;
/** So few entrants leave room for the round's plot. */
const FEW = 5;
const HALF = { columns: 2, rows: 16 };

interface Props {
  info: TournamentInfo;
}

const latestRace = ({ rounds }: TournamentInfo) => race(rounds.at(-1)?.race ?? "");

/** A viewer whom a racer has blocked cannot watch the round, and gets the totals. */
export function RoundScene({ info }: Props) {
  const { value, error } = latestRace(info);
  return (
    <div class="screen-round">
      {value && <RaceScene info={value} />}
      {!!error && <Totals info={info} columns={5} />}
    </div>
  );
}

export const Totals = ({ info, columns }: Props & { columns: number }) => (
  <Part heading={`${t`Standings`} · ${entrantCount(info.entrants)}`}>
    <Ladder label={t`Totals`} rungs={totalRungs(info.standings)} columns={columns} rows={20} />
  </Part>
);

export function AfterRound({ info }: Props) {
  const number = info.rounds.length;
  const [isAdded, setAdded] = useState(number === 1);
  useEffect(() => {
    const timer = setTimeout(() => setAdded(true), OLD_TOTALS_MS);
    return () => clearTimeout(timer);
  }, []);
  const before = info.standings
    .map((one) => ({ ...one, points: one.points - (one.results[number - 1]?.points ?? 0) }))
    .sort((one, other) => other.points - one.points)
    .map((one, index) => ({ ...one, rank: index + 1 }));
  const tables = (
    <>
      <Part heading={t`Round ${number}`}>
        <Ladder label={t`Round ${number}`} rungs={roundRungs(info)} {...HALF} />
      </Part>
      <Part heading={t`Totals`}>
        <Ladder label={t`Totals`} rungs={totalRungs(isAdded ? info.standings : before)} {...HALF} />
      </Part>
    </>
  );
  if (info.entrants > FEW) return tables;
  const played = latestRace(info).value;
  return (
    <>
      <div class="screen-stack">{tables}</div>
      {played && <CoursePart info={played} />}
    </>
  );
}

export function PodiumScene({ info }: Props) {
  const best = medallists(info);
  const others = totalRungs(info.standings).slice(best.length);
  return (
    <>
      <ol class="screen-podium" aria-label={t`Podium`}>
        {best.map(({ player, rank, name, bot, points }) => (
          <li key={player} style={{ "--rank": rank }}>
            <FitName name={name} mark={markOf({ bot })} wraps />
            <div data-medal={rank}>
              <b>{formatNumber(rank)}</b>
              {pointCount(points)}
            </div>
          </li>
        ))}
      </ol>
      {others.length > 0 && <Ladder label={t`The other places`} rungs={others} {...HALF} />}
    </>
  );
}

function roundRungs({ standings, rounds }: TournamentInfo): Rung[] {
  const time = (result: DealResult) =>
    result.points ? result.elapsed_ms : Number.MAX_SAFE_INTEGER;
  return standings
    .flatMap(({ player, name, bot, results }) => {
      const result = results[rounds.length - 1];
      return result ? { player, name, bot, result } : [];
    })
    .sort((one, other) => time(one.result) - time(other.result))
    .map(({ result, ...entrant }, index) => ({
      ...entrant,
      place: result.points ? index + 1 : "–",
      medal: true,
      note: resultInWords(result, rounds.at(-1)),
      figure: formatNumber(result.points, { signDisplay: "exceptZero" }),
      faint: !result.points,
    }));
}

function totalRungs(standings: Entrant[]): Rung[] {
  return standings.map(({ player, name, bot, rank, points, withdrawn }) => ({
    player,
    name,
    bot,
    place: hasPoints({ standings }) ? rank : "–",
    medal: points > 0,
    figure: formatNumber(points),
    faint: withdrawn,
  }));
}
