import { connection } from "#connection/connection.ts";
import type { RaceInfo } from "#messages";
import { ownRacer } from "#state/races/race.ts";
import { racerCount, raceTerms, raceTitle } from "#state/races/words.ts";
import { asked } from "#state/remote.ts";
import { LinkButton } from "#ui/button.tsx";
import { Section } from "#ui/section.tsx";
import { t } from "#words";

/** A listed race may begin or end with no word to this page. */
const REFRESH_MS = 4000;

const openRaces = asked(
  "races.open",
  {},
  { changedBy: ["race.leave", "inbox"], expires: (reply) => dueMs(reply) },
);

const due = new WeakMap<object, number>();

function dueMs(reply: { races: RaceInfo[] }) {
  if (!due.has(reply)) due.set(reply, connection.now() + REFRESH_MS);
  return reply.races.length && !document.hidden ? due.get(reply) : null;
}

/** The races in which the visitor has a place. Nothing if there are none. */
export function OwnRacesPanel() {
  const races = openRaces.value?.races;
  if (!races?.length) return null;
  return (
    <Section title={t`Your races`} panel>
      <ul class="list">
        {races.map((race) => (
          <OwnRace key={race.id} race={race} />
        ))}
      </ul>
    </Section>
  );
}

function OwnRace({ race }: { race: RaceInfo }) {
  const isLobby = race.state !== "running";
  const facts = [
    isLobby ? t`In the lobby` : t`Running`,
    racerCount(race.racers.length),
    raceTerms(race),
  ];
  const onward = ownRacer(race)?.status === "playing" ? t`Continue` : t`Watch`;
  return (
    <li>
      <div>
        <p>
          <strong>{raceTitle(race)}</strong>
        </p>
        <small>{facts.join(" · ")}</small>
      </div>
      <LinkButton
        label={isLobby ? t`Go to the lobby` : onward}
        href={`/race/${race.id}`}
        size="small"
      />
    </li>
  );
}
