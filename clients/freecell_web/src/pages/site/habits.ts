import { computed } from "@preact/signals";
import { ownClubs } from "#state/clubs.ts";
import { profile } from "#state/profile.ts";

/** The game that this player plays: that of their streak, of their club, or of most games. */
export const habits = computed(() => {
  const [statistics, clubs] = [profile().value?.statistics, ownClubs.value?.clubs];
  if (!statistics || !clubs) return undefined;
  const [streaking] = statistics.toSorted((a, b) => b.daily_streak - a.daily_streak);
  const [usual] = statistics.toSorted((a, b) => b.played - a.played);
  const streak = streaking?.daily_streak ?? 0;
  const variant = (streak ? streaking : (clubs[0] ?? usual))?.variant ?? "freecell";
  return { variant, streak, hasPlayed: statistics.length > 0, hasClub: clubs.length > 0 };
});
