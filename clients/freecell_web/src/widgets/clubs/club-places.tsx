// What today's daily means in each of the player's clubs, before it and after it.

import { formatDuration, formatNumber, ordinal } from "#i18n/format.ts";
import type { OwnClub } from "#messages";
import { ownClubs } from "#state/clubs.ts";
import { today } from "#state/remote.ts";
import { Trans, t } from "#words";
import { ClubLink } from "./own-clubs.tsx";
import { formatHandicap, handicapRule } from "./words.ts";

const SHOWN = 3;

const clubsPlaying = (variant: string) =>
  ownClubs.value?.clubs.filter((club) => club.variant === variant) ?? [];

/** Where today's win puts the player. Nothing for a day that has ended. */
export function ClubPlaces({ variant, day }: { variant: string; day: string }) {
  const clubs = today.value?.day === day ? clubsPlaying(variant).slice(0, SHOWN) : [];
  return (
    <div class="club-places">
      {clubs.map((one) => {
        if (!one.rank || !one.rank_today) return null;
        const [club, week] = [<ClubLink club={one} />, ordinal(one.rank)];
        const [place, played] = [ordinal(one.rank_today), formatNumber(one.played_today)];
        return (
          <p key={one.id}>
            {one.played_today > 1 ? (
              <Trans>
                {club}: {place} of {played} today, {week} this week
              </Trans>
            ) : (
              <Trans>
                {club}: first to finish today, {week} this week
              </Trans>
            )}
            {leadsOnHandicap(one) && <small>{handicapToday(one)}</small>}
          </p>
        );
      })}
    </div>
  );
}

/** The time that the player needs today, in each club in which there is one to beat. */
export function ClubTargets({ variant }: { variant: string }) {
  const clubs = clubsPlaying(variant).filter((one) => one.needed_ms ?? one.needed_last_week_ms);
  if (!clubs.length) return null;
  return (
    <div class="club-targets">
      {clubs.slice(0, SHOWN).map((club) => (
        <p key={club.id}>
          <ClubLink club={club} />
          <span>{handicapToday(club)}</span>
        </p>
      ))}
      <small>{handicapRule()}</small>
    </div>
  );
}

/** The day's results are in true times, and would not show this. */
const leadsOnHandicap = (club: OwnClub) => club.leads_on_handicap && club.rank_today !== 1;

/** The time that the player needs today, and afterwards that they have made it. */
export function handicapToday(club: OwnClub) {
  const handicap = formatHandicap(club.handicap);
  if (leadsOnHandicap(club)) return t`You lead today, with your handicap of ${handicap}.`;
  const needed = club.needed_ms ?? club.needed_last_week_ms;
  if (!needed) return null;
  const time = formatDuration(needed);
  return club.needed_ms === null
    ? t`Nobody has won today’s deal yet. A week ago, a win within ${time} would have led, with your handicap of ${handicap}.`
    : t`Win within ${time} to lead today, with your handicap of ${handicap}.`;
}
