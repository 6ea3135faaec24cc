import { asked, feed } from "#state/remote.ts";

export const duels = feed("duels.watch", {}, { stop: ["duels.unwatch", {}], event: "duels" });

/** It follows the `duels` events, so show `duels` too. */
export const duelScore = (player: string) =>
  asked("duel.score", { player }, { changedBy: ["duels"] });
