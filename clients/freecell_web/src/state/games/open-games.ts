// The player's unfinished games, as the server and this browser know them between them.

import { computed } from "@preact/signals";
import { connection } from "#connection/connection.ts";
import { unlessOffline } from "#connection/reach.ts";
import { attempt, IllegalMove } from "#rules/errors.ts";
import { remote } from "#state/remote.ts";
import { gameAfter } from "./game-after.ts";
import { outboxSent } from "./outbox.ts";
import { savedGames } from "./saved-games.ts";
import { gauntletNumber, tournamentOf } from "./titles.ts";
import { lineWithUnsent, loadUnsent } from "./unsent.ts";

/** Null while the server is out of reach. */
const listed = remote("open games", {
  // A session ends with `unwatch`, once it has delivered everything.
  changedBy: ["unwatch"],
  daily: true,
  read: (signal) =>
    unlessOffline(async (asking) => {
      await outboxSent();
      return connection.request("games.open", {}, { signal: asking, retry: true });
    }, signal),
});

/** The saved games, with their unsent actions played. */
const playedHere = computed(() =>
  savedGames().flatMap((saved) => {
    const line = lineWithUnsent(loadUnsent(saved.game.id), saved.actions);
    const game = line && attempt(() => gameAfter(saved, line));
    return saved.sentAs ? [] : !game || game instanceof IllegalMove ? saved.game : game;
  }),
);

/** Without those that were opened and never played. */
export const openGames = computed(() => {
  const { value } = listed;
  if (value === undefined) return [];
  const here = playedHere.value.filter((game) => game.terms.offline || !value);
  return [...here, ...(value?.games ?? [])].filter(
    (game) =>
      game.status === "playing" &&
      (game.moves || game.origin === "daily" || tournamentOf(game) || gauntletNumber(game)),
  );
});

/** Games that were won here, which the server has yet to hear of. */
export const unsentWins = computed(() => playedHere.value.filter((game) => game.status === "won"));
