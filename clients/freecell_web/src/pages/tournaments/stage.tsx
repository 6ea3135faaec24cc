// The head of a tournament's page: where it stands, and what the visitor can do next.

import type { ComponentChildren } from "preact";
import { formatNumber, isolate, ordinal } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { TournamentInfo } from "#messages";
import { now } from "#state/clock.ts";
import { isMe } from "#state/me.ts";
import * as facts from "#state/tournaments/tournament.ts";
import { localTime, timeToGo, tournamentName, tournamentTerms } from "#state/tournaments/words.ts";
import { Button } from "#ui/button.tsx";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { LiveText } from "#ui/live-text.tsx";
import { Name } from "#ui/name.tsx";
import { useTitle } from "#ui/page.tsx";
import { ChangeName } from "#widgets/account/change-name.tsx";
import { SignInForm } from "#widgets/account/sign-in.tsx";
import { OwnName } from "#widgets/player-link.tsx";
import { Trans, t } from "#words";
import { Extras } from "./extras.tsx";
import type { OwnGame } from "./own-game.ts";
import { Podium } from "./results.tsx";

export interface Shown {
  info: TournamentInfo;
  own: OwnGame;
}

const LARGE = { kind: "gold", size: "large", icon: "flag" } as const;

export function Stage({ info, own }: Shown) {
  return (
    <Felt info={info} title={<Name>{tournamentName(info)}</Name>} headline={headline(info)}>
      <Countdown info={info} />
      <Podium info={info} />
      <NextStep info={info} own={own} />
      <Extras info={info} />
    </Felt>
  );
}

interface FeltProps {
  info: TournamentInfo;
  title: ComponentChildren;
  headline: string;
  children: ComponentChildren;
}

export function Felt({ info, title, headline, children }: FeltProps) {
  return (
    <section class="felt race-stage tournament-stage stack">
      <p class="eyebrow">{tournamentTerms(info)}</p>
      <h1>{title}</h1>
      <p role="status">{headline}</p>
      {children}
    </section>
  );
}

function headline(info: TournamentInfo) {
  const { state, phase, starts_ms, ends_ms, deals, rounds, host_name, host_name_text } = info;
  const [start, end] = [starts_ms, ends_ms].map((ms) => localTime(ms ?? 0));
  const [round, next] = [rounds.length, rounds.length + 1];
  if (info.cancelled) return t`This tournament was cancelled.`;
  if (state === "finished") return t`Finished ${{ time: end }}`;
  if (state === "waiting") {
    const host = isolate(host_name_text ? say(host_name_text) : host_name);
    if (!starts_ms) return t`It starts when ${host} says.`;
    return ends_ms
      ? t`Opens ${start}, your time, and closes ${end}`
      : t`Starts ${start}, your time`;
  }
  if (info.format === "anytime") return t`Open until ${{ time: end }}`;
  if (phase === "playing") {
    return info.pausing
      ? t`Round ${round} of ${deals} is being played. A pause follows.`
      : t`Round ${round} of ${deals} is being played.`;
  }
  if (phase === "paused") return t`The host has paused. Round ${next} of ${deals} is next.`;
  if (phase === "deserted") return t`Round ${next} of ${deals} waits for an entrant to come.`;
  return info.next_ms ? t`Round ${next} of ${deals} begins in` : t`Counting the last results`;
}

/** It also counts in the tab's title, for a player who is in another tab. */
function Countdown({ info }: { info: TournamentInfo }) {
  const { state, phase, starts_ms, ends_ms } = info;
  const roundMs = phase === "deserted" ? null : info.next_ms;
  const due = state === "waiting" ? starts_ms : state === "running" && (roundMs ?? ends_ms);
  const leftMs = due ? Math.max(due - now(), 0) : 0;
  const seconds = Math.ceil(leftMs / 1000);
  useTitle(roundMs && seconds ? t`Starting in ${seconds}` : tournamentName(info));
  const count = seconds ? formatNumber(seconds) : t({ message: "Go", context: "start" });
  return (
    !!due && (
      <p class="tournament-clock numeric" role="timer">
        <LiveText>{roundMs ? count : timeToGo(leftMs)}</LiveText>
      </p>
    )
  );
}

function NextStep({ info, own }: Shown) {
  const row = facts.ownRow(info);
  const hasMore = facts.hasRoundsToCome(info);
  if (info.cancelled) return null;
  if (info.state === "finished") {
    if (info.held) return <p>{t`A result waits for a moderator, so this may still change.`}</p>;
    if (!facts.hasPoints(info)) return <p>{t`Nobody won a deal.`}</p>;
    if (!row || info.entrants < 2) return null;
    const [place, count] = [ordinal(row.rank), formatNumber(info.entrants)];
    return <p>{t`You came ${place} of ${count}.`}</p>;
  }
  if (info.removed.some(({ player }) => isMe(player))) {
    return <p>{t`The host has removed you. You can still watch.`}</p>;
  }
  if (!row || row.withdrawn) return (hasMore || info.format !== "live") && <Joining info={info} />;
  if (facts.unfinishedGame(info)) return <PlayButton info={info} own={own} />;
  if (info.format === "live") {
    const isLeftOut = info.phase === "playing" && !row.results[info.rounds.length - 1];
    if (!hasMore) return isLeftOut && <p>{t`You were away at the start of the last round.`}</p>;
    if (info.state === "waiting") {
      return <p>{t`You are in. Be on this page at the start to get your cards.`}</p>;
    }
    return isLeftOut ? (
      <p>{t`You play from the next round. Keep this page open to get your cards.`}</p>
    ) : (
      <p>{t`You are in. Keep this page open to get your cards.`}</p>
    );
  }
  if (info.state === "waiting") return <p>{t`You are in.`}</p>;
  if (row.results.includes(null)) return <PlayButton info={info} own={own} />;
  return <p>{t`You have played every deal. The standings can still change.`}</p>;
}

/** For an entrant who has a game running, or a deal left. */
export function PlayButton({ info, own }: Shown) {
  const running = facts.unfinishedGame(info);
  const deal = (facts.ownRow(info)?.results.indexOf(null) ?? 0) + 1;
  return (
    <>
      {!running && <p>{t`You get one attempt at each deal. Its clock starts with its cards.`}</p>}
      <div class="row">
        {running ? (
          <Button label={t`Back to your game`} onClick={() => own.resume(running)} {...LARGE} />
        ) : (
          <Button label={t`Start deal ${deal}`} onClick={own.play} {...LARGE} />
        )}
      </div>
    </>
  );
}

function Joining({ info }: { info: TournamentInfo }) {
  if (info.for_club && !info.club) return <ForMembers />;
  const join = () => facts.change(info.id, "tournament.join");
  return (
    <>
      <p>
        <Trans>
          Joining as <OwnName />
        </Trans>
      </p>
      <div class="row">
        <Button label={t`Join the tournament`} onClick={join} {...LARGE} />
        <ChangeName kind="quiet" />
      </div>
    </>
  );
}

/** A member who scans the big screen's code may well be a new guest on their phone. */
function ForMembers() {
  const signIn = () =>
    void openDialog(() => (
      <Dialog title={t`Sign in`}>
        <SignInForm />
      </Dialog>
    ));
  return (
    <>
      <p>{t`This is for the members of a club. If you are one, sign in on this device. If not, ask a member for the club’s link.`}</p>
      <div class="row">
        <Button label={t`Sign in`} onClick={signIn} kind="gold" />
      </div>
    </>
  );
}
