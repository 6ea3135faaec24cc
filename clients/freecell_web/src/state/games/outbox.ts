// Unsent actions, and games that were played offline, go out from any page.

import { connection } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import { savedGames } from "./saved-games.ts";
import { deliver } from "./sessions.tsx";
import { gamesWithUnsent } from "./unsent.ts";

let sending: Promise<unknown> = Promise.resolve();

/** Sends what is waiting, each time that the connection comes up. */
export function startOutbox() {
  connection.status.subscribe((status) => {
    if (status !== "online") return;
    sending = Promise.all(gamesWithUnsent().map((game) => deliver(game).catch(explain)));
    if (!savedGames().some(({ pauses, sentAs }) => pauses && !sentAs)) return;
    import("#state/offline/sending.ts").then((loaded) => loaded.sendOfflineGames(), explain);
  });
}

/** Wait for this before asking how the player's games stand. */
export async function outboxSent() {
  await connection.ready();
  await sending;
}
