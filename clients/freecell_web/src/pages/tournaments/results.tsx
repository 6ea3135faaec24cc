// A tournament's results: its podium, and each of its deals.

import { connection } from "#connection/connection.ts";
import { formatDuration, formatNumber } from "#i18n/format.ts";
import type { TournamentInfo } from "#messages";
import { dealPath } from "#state/games/titles.ts";
import { markOf } from "#state/races/words.ts";
import { medallists, ownRow } from "#state/tournaments/tournament.ts";
import { pointCount, tournamentPath } from "#state/tournaments/words.ts";
import { LinkButton } from "#ui/button.tsx";
import { Section } from "#ui/section.tsx";
import { PlayerName } from "#widgets/player-link.tsx";
import { FitName } from "#widgets/screen/fit-name.tsx";
import { Trans, t } from "#words";

/** A tournament and its games are kept for good, but not the races that were its rounds. */
const RACE_KEPT_MS = 90 * 24 * 3_600_000;

export function Podium({ info }: { info: TournamentInfo }) {
  const best = info.state === "finished" ? medallists(info) : [];
  return (
    best.length > 0 && (
      <ol class="tournament-podium" aria-label={t`Podium`}>
        {best.map((entrant) => (
          <li key={entrant.player} data-rank={entrant.rank}>
            <FitName name={entrant.name} mark={markOf(entrant)} wraps />
            <span class="tournament-step">
              <b>{formatNumber(entrant.rank)}</b> {pointCount(entrant.points)}
            </span>
          </li>
        ))}
      </ol>
    )
  );
}

/** In a duel: whether both games on a deal are over, and open to the visitor. */
function isComparable(info: TournamentInfo, deal: number) {
  const results = info.standings.map(({ results }) => results[deal - 1]);
  const areOver = results.length === 2 && results.every((one) => one && one.status !== "playing");
  return !!info.against && areOver && (info.state === "finished" || !!ownRow(info));
}

const gamesOn = (info: TournamentInfo, deal: number) =>
  info.standings.map(({ results }) => results[deal - 1]?.game);

/** The deal of the first game in `?compare=GAME,GAME`, or 0. */
export function comparedDeal(info: TournamentInfo, games: string | null) {
  const deals = Array.from({ length: info.deals }, (_, at) => at + 1);
  const first = games?.split(",")[0];
  return (
    deals.find(
      (deal) => first && isComparable(info, deal) && gamesOn(info, deal).includes(first),
    ) ?? 0
  );
}

export function Deals({ info }: { info: TournamentInfo }) {
  const { rounds, phase, numbers, format } = info;
  const count = format === "live" ? rounds.length - Number(phase === "playing") : numbers.length;
  const deals = Array.from({ length: info.deals }, (_, at) => at + 1).filter(
    (deal) => deal <= count || isComparable(info, deal),
  );
  return (
    deals.length > 0 && (
      <Section title={t`The deals`} panel>
        <ol class="list tournament-deals">
          {deals.map((deal) => (
            <Deal key={deal} info={info} deal={deal} />
          ))}
        </ol>
      </Section>
    )
  );
}

function Deal({ info, deal }: { info: TournamentInfo; deal: number }) {
  const [win, round, number] = [
    info.fastest[deal - 1],
    info.rounds[deal - 1],
    info.numbers[deal - 1],
  ];
  const time = formatDuration(win?.elapsed_ms ?? 0);
  const link = (label: string, href: string) => <LinkButton {...{ label, href }} size="small" />;
  return (
    <li>
      <span class="race-who">
        <strong>{t`Deal ${deal}`}</strong>
        <small>
          {win ? (
            <Trans>
              Fastest: <PlayerName player={win} />, {time}
            </Trans>
          ) : (
            t`No win counted`
          )}
        </small>
      </span>
      <span class="row">
        {isComparable(info, deal)
          ? link(t`Side by side`, `${tournamentPath(info.id)}?compare=${gamesOn(info, deal)}`)
          : win && link(t`Replay`, `/game/${win.game}`)}
        {round &&
          connection.now() < round.starts_ms + RACE_KEPT_MS &&
          link(t`The race`, `/race/${round.race}`)}
        {!!number && link(t`Play it`, dealPath(info.variant, number, { cells: info.cells }))}
      </span>
    </li>
  );
}
