import { connection } from "#connection/connection.ts";
import { outboxSent } from "./games/outbox.ts";
import { remote } from "./remote.ts";

/** A game's daily, by default today's, and where the player stands with it. */
export const daily = (variant: string, day?: string) =>
  remote(`daily ${variant} ${day}`, {
    async read(signal) {
      await outboxSent();
      return connection.request("daily", { variant, day }, { signal, retry: true });
    },
    expires: ({ ends_ms, closes_ms }) =>
      day ? [ends_ms, closes_ms].find((ms) => ms > connection.now() - 2000) : ends_ms,
  });
