// A race in words.

import { formatDay, formatDuration, formatNumber, formatPercent } from "#i18n/format.ts";
import type { RaceInfo, RacerInfo } from "#messages";
import { dealTitle } from "#state/games/titles.ts";
import { gradeName, variantName, withVariant } from "#state/variants.ts";
import { plural, t } from "#words";

export const MEDALS = ["🥇", "🥈", "🥉"];

const minutes = (ms: number) =>
  plural(Math.round(ms / 60_000), { one: "# minute", other: "# minutes" });

export const timeLimits = () =>
  [3, 5, 10, 15, 30, 60].map((count) => ({
    value: count * 60_000,
    label: minutes(count * 60_000),
  }));

export const audiences = () =>
  [
    { value: "friends", label: t`Friends` },
    { value: "everyone", label: t`Everyone` },
    { value: "nobody", label: t`Nobody` },
  ] as const;

/** Who will see the cards while a race runs. */
export function audienceInWords(audience: string) {
  if (audience === "everyone") return t`Everyone with the link can see the racers’ cards.`;
  return audience === "friends"
    ? t`Each racer’s friends and clubmates can see that racer’s cards, unless they are racing too.`
    : t`Watchers see progress, and no cards until the race ends.`;
}

/** The address that starts a race at once. */
export function raceNowPath(variant: string, strength?: number) {
  const path = withVariant("/race", variant);
  return `${path}${path.includes("?") ? "&" : "?"}now${strength ? `=${strength}` : ""}`;
}

export const racerName = ({ name, deleted }: RacerInfo) => (deleted ? t`Deleted player` : name);

/** The badge of a racer who is not a person playing live. */
export function markOf({ bot, recorded }: { bot?: boolean; recorded?: boolean }) {
  if (recorded) return t`recorded`;
  return bot ? t`bot` : "";
}

export const racerCount = (count: number) => plural(count, { one: "# racer", other: "# racers" });

export const awaySeconds = ({ away_limit_ms }: RaceInfo) => (away_limit_ms ?? 0) / 1000;

export const timedOutInWords = (race: RaceInfo) =>
  plural(awaySeconds(race), {
    one: "You were away for # second, which ends a rated game.",
    other: "You were away for # seconds, which ends a rated game.",
  });

export const signed = (change: number) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

export function raceTitle({ variant, cells, rated }: RaceInfo) {
  const game = variantName(variant);
  if (rated) return t`Rated ${game} race`;
  if (cells === null) return t`${game} race`;
  return plural(cells, { one: `${game} race with # cell`, other: `${game} race with # cells` });
}

export function raceTerms(race: RaceInfo) {
  const { grade, limit_ms, watchers } = race;
  return [
    dealInWords(race),
    grade && gradeName(grade),
    limit_ms && minutes(limit_ms),
    watchers && plural(watchers, { one: "# watching", other: "# watching" }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function dealInWords({ source, deal, day }: RaceInfo) {
  if (deal) return dealTitle(deal);
  if (day) return t`The daily of ${{ day: formatDay(day, { day: "numeric", month: "long" }) }}`;
  return { daily: t`Today’s daily`, deal: t`A numbered deal` }[source] ?? t`A secret deal`;
}

/** How a racer stands: a time, how far they have come, or why they are out. */
export function score({ status, elapsed_ms, home, solved, hidden, timed_out }: RacerInfo) {
  if (hidden) return t`Hidden`;
  if (timed_out) return t`Dropped out`;
  if (status === "won") return formatDuration(elapsed_ms, { tenths: true });
  // Among those who did not finish, cards home decide the places.
  if (status === "expired") return t`${{ cards: formatNumber(home) }} home`;
  return { resigned: t`Gave up`, absent: t`Absent` }[status] ?? formatPercent(solved);
}
