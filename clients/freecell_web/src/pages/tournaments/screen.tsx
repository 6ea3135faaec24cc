// `/tournament/ID?screen`: which scene the big screen shows, and its clock.

import type { ComponentChildren } from "preact";
import type { TournamentInfo } from "#messages";
import { msUntil } from "#state/races/ticking.ts";
import { change, hasPoints, hasRoundsToCome, tournament } from "#state/tournaments/tournament.ts";
import * as words from "#state/tournaments/words.ts";
import { Button } from "#ui/button.tsx";
import { Loaded } from "#ui/states.tsx";
import { Invitation, JoinCode, LobbyScene, Message, timeLeft } from "#widgets/screen/scenes.tsx";
import { type Clock, Screen } from "#widgets/screen/screen.tsx";
import { t } from "#words";
import { AfterRound, PodiumScene, RoundScene, Totals } from "./scenes.tsx";

export function TournamentScreen({ id }: { id: string }) {
  return (
    <Loaded of={tournament(id, false)} page>
      {({ tournament: info }) => <Shown info={info} />}
    </Loaded>
  );
}

const isInRounds = ({ state, rounds }: TournamentInfo) => state === "running" && rounds.length > 0;

function Shown({ info }: { info: TournamentInfo }) {
  const { id, deals, next } = info;
  const round = info.rounds.length;
  const [scene, content] = sceneOf(info);
  const nextWeek = !info.against && next;
  const corner = (nextWeek || (isInRounds(info) && hasRoundsToCome(info))) && (
    <>
      <span>{nextWeek ? t`Next week` : t`Join`}</span>
      <JoinCode path={words.tournamentPath(nextWeek || id)} />
    </>
  );
  const start = info.may_host && info.state === "waiting" && (
    <Button label={t`Start now`} onClick={() => change(id, "tournament.start")} kind="gold" />
  );
  return (
    <Screen
      title={words.tournamentName(info)}
      terms={isInRounds(info) ? t`Round ${round} of ${deals}` : words.tournamentTerms(info)}
      clock={() => clockOf(info)}
      tools={start}
      corner={corner}
      scene={scene}
      subject={`${round}`}
    >
      {content}
    </Screen>
  );
}

function sceneOf(info: TournamentInfo): [string, ComponentChildren] {
  const { state, phase, format, entrants } = info;
  const path = words.tournamentPath(info.id);
  if (info.cancelled) {
    return ["message", <Message title={t`Cancelled`} text={t`This tournament has no winner.`} />];
  }
  if (state === "finished") {
    if (info.held)
      return ["message", <Message title={t`Finished`} text={t`A result waits for a moderator`} />];
    return hasPoints(info)
      ? ["podium", <PodiumScene info={info} />]
      : ["message", <Message title={t`Finished`} text={t`Nobody won a deal.`} />];
  }
  if (state === "running" && format === "anytime") {
    return [
      "open",
      [!info.against && <Invitation path={path} />, <Totals info={info} columns={3} />],
    ];
  }
  if (isInRounds(info)) {
    return phase === "playing"
      ? ["race", <RoundScene info={info} />]
      : ["totals", <AfterRound info={info} />];
  }
  const names = info.standings
    .filter(({ withdrawn }) => !withdrawn)
    .map(({ player, name, bot, connected }) => ({
      player,
      name,
      bot,
      faint: format === "live" && !connected,
    }));
  const heading = entrants ? words.entrantCount(entrants) : t`Be the first`;
  const startsMs = phase === "countdown" ? info.next_ms : null;
  return ["lobby", <LobbyScene {...{ path, heading, names, startsMs }} />];
}

function clockOf({ state, phase, starts_ms, ends_ms, next_ms, rounds }: TournamentInfo) {
  const until = (label: string, atMs: number | null): Clock | null =>
    atMs ? { label, time: words.timeToGo(msUntil(atMs)) } : null;
  if (state === "finished") return null;
  if (state === "waiting")
    return until(t`Starts in`, starts_ms) ?? { label: t`Waiting for the host` };
  if (phase === "playing") return timeLeft(rounds.at(-1)?.ends_ms);
  if (phase === "paused") return { label: t`Paused by the host` };
  if (phase === "deserted") return { label: t`Waiting for an entrant` };
  if (!phase) return until(t`Closes in`, ends_ms);
  return rounds.length ? until(t`Round ${{ round: rounds.length + 1 }} in`, next_ms) : null;
}
