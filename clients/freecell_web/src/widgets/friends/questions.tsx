// Asks about a challenge, a lobby or a tournament that wants the player now.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatClock } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { Challenge, Notices, WaitingTournament } from "#messages";
import { gradeName, rulesName } from "#state/variants.ts";
import { address } from "#ui/address.ts";
import { LinkButton } from "#ui/button.tsx";
import { Name } from "#ui/name.tsx";
import { Toast } from "#ui/toast.tsx";
import { Trans, t } from "#words";
import { ChallengeAnswers, LobbyAnswer } from "./challenges.tsx";
import "./questions.css";

const SHOWN_MS = 30_000;

export function Questions({ notices: { challenges, waiting, tournaments } }: { notices: Notices }) {
  const isAt = (path: string) => address.value.pathname === path;
  // The friends page lists challenges itself.
  const asked = isAt("/friends") ? [] : challenges.filter(({ race }) => !isAt(`/race/${race}`));
  return (
    <>
      {asked.map((one) => (
        <Question key={one.race} answers={<ChallengeAnswers challenge={one} />}>
          <ChallengeWords challenge={one} />
        </Question>
      ))}
      {waiting
        .filter(({ race }) => !isAt(`/race/${race}`))
        .map((one) => (
          <Question key={`lobby:${one.race}`} answers={<LobbyAnswer lobby={one} />}>
            <Trans>
              <Subject name={one.player.name} /> has joined the race, and is waiting for you
            </Trans>
          </Question>
        ))}
      {tournaments
        .filter(({ tournament }) => !isAt(`/tournament/${tournament}`))
        .map((one) => (
          <Question
            key={`${one.tournament}:${one.starts_ms}:${one.round}`}
            answers={
              <LinkButton
                label={t`Go to it`}
                href={`/tournament/${one.tournament}`}
                kind="primary"
                size="small"
              />
            }
          >
            <TournamentWords tournament={one} />
          </Question>
        ))}
    </>
  );
}

function Question({
  answers,
  children,
}: {
  answers: ComponentChildren;
  children: ComponentChildren;
}) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  if (isOver) return null;
  return (
    <Toast>
      <div class="question">
        <p>{children}</p>
        <div class="row">{answers}</div>
      </div>
    </Toast>
  );
}

const Subject = ({ name }: { name: string }) => (
  <b>
    <Name>{name}</Name>
  </b>
);

function ChallengeWords({ challenge }: { challenge: Challenge }) {
  const [who, game] = [<Subject name={challenge.player.name} />, rulesName(challenge)];
  if (challenge.daily) {
    return (
      <Trans>
        {who} challenges you to today’s {game} daily, as your one ranked attempt
      </Trans>
    );
  }
  if (!challenge.grade)
    return (
      <Trans>
        {who} challenges you to {game}
      </Trans>
    );
  const grade = gradeName(challenge.grade);
  return (
    <Trans>
      {who} challenges you to {game} ({grade})
    </Trans>
  );
}

function TournamentWords({ tournament }: { tournament: WaitingTournament }) {
  const { name, name_text, starts_ms, round } = tournament;
  const title = <Subject name={name_text ? say(name_text, name) : name} />;
  if (starts_ms) {
    const time = formatClock(starts_ms);
    return (
      <Trans>
        {title} starts at {time}
      </Trans>
    );
  }
  return round ? (
    <Trans>
      {title} wants you for round {round}
    </Trans>
  ) : (
    <Trans>{title} has opened</Trans>
  );
}
