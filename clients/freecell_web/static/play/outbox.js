// Unsent actions, and games that were played offline, go out from any page.

import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { sendOfflineGames } from "../offline/sending.js";
import { deliver } from "./sessions.js";
import { gamesWithUnsent } from "./unsent.js";

/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/** Sends what is waiting, each time that the connection comes up. */
export function startOutbox() {
  connection.onStatus((status) => {
    if (status !== "online") return;
    sending = Promise.all(gamesWithUnsent().map((game) => deliver(game).catch(explain)));
    sendOfflineGames();
  });
}

/** Wait for this before asking how the player's games stand. */
export async function outboxSent() {
  await connection.ready();
  await sending;
}
