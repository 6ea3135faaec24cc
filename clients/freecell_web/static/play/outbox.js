// Unsent actions go out from any page. The code that sends them is fetched only if there are any.

import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { gamesWithUnsent } from "./unsent.js";

/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/** Sends what is waiting, each time that the connection comes up. */
export function startOutbox() {
  connection.onStatus((status) => {
    const games = status === "online" ? gamesWithUnsent() : [];
    if (!games.length) return;
    sending = import("./sessions.js")
      .then(({ deliver }) => Promise.all(games.map((game) => deliver(game).catch(explain))))
      .catch(explain);
  });
}

/** Wait for this before asking how the player's games stand. */
export async function outboxSent() {
  await connection.ready();
  await sending;
}
