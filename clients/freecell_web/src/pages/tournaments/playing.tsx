// An entrant's own table.

import { useEffect, useMemo } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { formatNumber, ordinal } from "#i18n/format.ts";
import type { GameInfo, TournamentInfo } from "#messages";
import { now } from "#state/clock.ts";
import { tournamentOf } from "#state/games/titles.ts";
import { hasPoints, isEntrant, ownRow } from "#state/tournaments/tournament.ts";
import { timeToGo } from "#state/tournaments/words.ts";
import { Button } from "#ui/button.tsx";
import { Play, type Referee } from "#widgets/play/play.tsx";
import { plural, t } from "#words";
import { duelHeadline } from "./duel-stage.tsx";
import { RoundSide } from "./round.tsx";
import type { Shown } from "./stage.tsx";

/** How long the last to finish a round sees their result, before the standings take its place. */
const RESULT_SEEN_MS = 4000;
const CLOSING_NOTICE_MS = 10 * 60_000;

export function Playing({ info, own, game }: Shown & { game: GameInfo }) {
  const deal = tournamentOf(game)?.deal ?? 1;
  const { phase, rounds } = info;
  // The cards can come a moment before the news of their round.
  const isRoundOver = rounds.length > deal || (rounds.length === deal && phase !== "playing");
  useEffect(() => {
    if (!isRoundOver) return;
    const timer = setTimeout(own.leave, RESULT_SEEN_MS);
    return () => clearTimeout(timer);
  }, [isRoundOver]);
  // A cancelled tournament's `ends_ms` becomes the moment of its cancelling.
  const deadlineMs = useMemo(() => info.ends_ms ?? game.started_ms + (info.limit_ms ?? 0), []);

  const hasNext =
    info.format === "anytime" && info.state === "running" && isEntrant(info) && deal < info.deals;
  const overview = phase === "playing" ? t`Watch the others` : t`Standings`;
  const result = (
    <div class="race-ending stack">
      <p class="race-outcome" role="status">
        {outcome(info, deal)}
      </p>
      <div class="row">
        {hasNext && (
          <Button label={t`Start deal ${{ deal: deal + 1 }}`} onClick={own.play} kind="gold" />
        )}
        <Button
          label={info.against ? t`See the duel` : overview}
          onClick={own.leave}
          kind={hasNext ? undefined : "gold"}
        />
      </div>
    </div>
  );
  return (
    <Play
      game={game}
      side={game.race ? <RoundSide id={game.race} round={rounds[deal - 1]} /> : undefined}
      result={result}
      referee={refereeOf(info, deal, deadlineMs)}
    />
  );
}

function outcome(info: TournamentInfo, deal: number) {
  const row = ownRow(info);
  const result = row?.results[deal - 1];
  if (!row || !result || result.status === "playing" || info.cancelled) return "";
  const isRivalsToCome = !info.against || info.standings.some((one) => !one.results[deal - 1]);
  const mayChange =
    result.points > 50 && info.format === "anytime" && info.state === "running" && isRivalsToCome;
  const scored = mayChange
    ? plural(result.points, {
        one: "# point for this deal, unless someone is faster.",
        other: "# points for this deal, unless someone is faster.",
      })
    : plural(result.points, { one: "# point for this deal.", other: "# points for this deal." });
  if (info.against) return deal < info.deals ? scored : `${scored}\n${duelHeadline(info)}`;
  if (info.entrants < 2) return scored;
  const [place, count] = [ordinal(row.rank), formatNumber(info.entrants)];
  const standing = plural(row.points, {
    one: `You are ${place} of ${count}, with # point.`,
    other: `You are ${place} of ${count}, with # points.`,
  });
  return `${scored}\n${hasPoints(info) ? standing : t`Nobody has scored.`}`;
}

function refereeOf(info: TournamentInfo, deal: number, deadlineMs: number): Referee {
  const round = info.rounds[deal - 1];
  return {
    givingUp: () => t`You will score nothing for this deal, and cannot play it again.`,
    forcedEnd({ game }) {
      if (game.status !== "expired" || game.started_ms + game.elapsed_ms >= deadlineMs) return null;
      if (info.against) return { heading: t`Called off`, cause: duelHeadline(info) };
      if (info.for_club && !info.club && !ownRow(info)) {
        return { heading: t`Ended early`, cause: t`You are no longer in the club.` };
      }
      const cause = info.cancelled
        ? t`The host has cancelled the tournament.`
        : t`The host has ended this game.`;
      return { heading: t`Ended by the host`, cause };
    },
    notice({ live, game }) {
      if (!live || connection.status.value !== "online") return "";
      if (round?.ended_by_host) {
        return t`The host ends this round in ${{ time: timeToGo(round.ends_ms - now()) }}.`;
      }
      if (!game.ranked) return t`You have seen these cards before, so this deal cannot score.`;
      const leftMs = info.ends_ms ? info.ends_ms - now() : Infinity;
      if (leftMs >= CLOSING_NOTICE_MS) return "";
      const time = timeToGo(leftMs);
      return info.against ? t`The duel closes in ${time}.` : t`The tournament closes in ${time}.`;
    },
  };
}
