import { connection } from "#connection/connection.ts";
import { every } from "#connection/timers.ts";
import type { Requests } from "#messages";
import { remote } from "#state/remote.ts";

const REFRESH_MS = 15_000;

/** The public tournaments, a club's or a player's. No event tells of them, so they are polled. */
export const tournaments = (whose: Requests["tournaments"]) =>
  remote(`tournaments:${whose.club}:${whose.player}`, {
    read: async (signal) =>
      (await connection.request("tournaments", whose, { signal, retry: true })).tournaments,
    listen(shown, signal) {
      const poll = () =>
        document.hidden || connection.status.peek() !== "online" || shown.refresh();
      every(REFRESH_MS, poll, signal);
      document.addEventListener("visibilitychange", poll, { signal });
    },
  });
