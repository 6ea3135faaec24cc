// Pieces that several views of races and tournaments show.

import { useState } from "preact/hooks";
import { requestKey } from "#connection/connection.ts";
import { formatDuration } from "#i18n/format.ts";
import type { RaceInfo, RacerInfo } from "#messages";
import { rivals } from "#state/races/race.ts";
import { msUntil, useTicks } from "#state/races/ticking.ts";
import { racerName } from "#state/races/words.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Select } from "#ui/fields.tsx";
import { LiveText } from "#ui/live-text.tsx";
import { Name } from "#ui/name.tsx";
import { about } from "#widgets/friends/actions.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { t } from "#words";
import "./race.css";

const MIDDLING = 4;

/** A racer's name, which leads to their profile if they have one. */
export function RacerLink({ racer }: { racer: RacerInfo }) {
  return (
    <>
      {racer.deleted ? <Name>{racerName(racer)}</Name> : <PlayerLink player={racer} />}
      {racer.recorded && <span class="badge race-recorded">{t`recorded`}</span>}
    </>
  );
}

/** The time to the race's limit; empty in a daily and after the finish. */
export function TimeLeft({ info: { state, ends_ms, limit_ms } }: { info: RaceInfo }) {
  useTicks(250);
  const runs = state === "running" && limit_ms && ends_ms;
  return (
    <span class="race-time-left numeric" role="timer">
      <LiveText>{runs ? t`${{ time: formatDuration(msUntil(ends_ms)) }} left` : ""}</LiveText>
    </span>
  );
}

/** The seconds until the cards come; empty before the countdown. */
export function Countdown({ startsMs, class: name }: { startsMs: number | null; class: string }) {
  useTicks(100);
  return (
    <p class={`${name} numeric`} role="status">
      {startsMs !== null && <LiveText>{msUntil(startsMs) / 1000 || t`Go`}</LiveText>}
    </p>
  );
}

interface AdderProps {
  add: (rival: { strength: number; key: string }) => Promise<unknown>;
  /** The ids of those who are in already. */
  taken?: string[];
}

export function BotAdder({ add, taken = [] }: AdderProps) {
  const [wanted, setWanted] = useState(MIDDLING);
  const free = rivals("freecell").value?.rivals.filter(({ player }) => !taken.includes(player));
  const chosen = free?.find(({ strength }) => strength >= wanted) ?? free?.at(-1);
  if (!free || !chosen) return null;
  const options = free.map(({ strength, name, usual_ms }) => ({
    value: strength,
    label: t`${name}, about ${{ time: formatDuration(usual_ms) }}`,
  }));
  const { strength } = chosen;
  return (
    <div class="race-bot">
      <Select aria-label={t`Rival`} options={options} value={strength} onChange={setWanted} />
      <Button
        label={t`Add a bot`}
        icon="bot"
        onClick={() => add({ strength, key: requestKey() })}
      />
    </div>
  );
}

/** In a tab of its own, which can be sent to a television while this one plays. */
export const ScreenLink = ({ path }: { path: string }) => (
  <LinkButton
    label={t`Big screen`}
    href={`${path}?screen`}
    target="_blank"
    class="race-screen-link"
    kind="quiet"
    size="small"
    icon="expand"
  />
);

/** In a host's list: a player whom they have removed. */
export const RemovedRow = ({ name, readmit }: { name: string; readmit(): unknown }) => (
  <li>
    <span class="race-who">
      <Name>{name}</Name>
      <small>{t`removed`}</small>
    </span>
    <Button {...about(t`Let back`, { name })} onClick={readmit} size="small" />
  </li>
);
