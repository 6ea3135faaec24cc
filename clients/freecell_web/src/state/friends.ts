import { connection } from "#connection/connection.ts";
import { every } from "#connection/timers.ts";
import type { Clubmates, Live } from "#messages";
import { asked, feed, type Remote, remote } from "./remote.ts";

export const friends = feed(
  "friends.watch",
  {},
  { stop: ["friends.unwatch", {}], event: "friends" },
);

/** What waits for the visitor's answer. */
export const notices = feed(
  "notices.watch",
  {},
  { stop: ["notices.unwatch", {}], event: "notices" },
);

/** Show `friends` too, since its events are what tell of the other player's answers. */
export const relationTo = (player: string) =>
  asked(
    "relation",
    { player },
    { changedBy: ["friends", "friends.add", "friends.remove", "friends.block", "friends.unblock"] },
  );

/** Reads a fact again every so often, while it can be seen. */
const polling = (ms: number) => (shown: Remote<unknown>, signal: AbortSignal) =>
  every(
    ms,
    () => document.hidden || connection.status.peek() !== "online" || shown.refresh(),
    signal,
  );

export const liveGames = (limit: number) =>
  remote<Live>(`live:${limit}`, {
    read: (signal) => connection.request("live", { limit }, { signal, retry: true }),
    listen: polling(4000),
    changedBy: ["live.any"],
  });

/** Those who are online, in one club or in all of the visitor's. */
export const clubmates = (club?: string) =>
  remote<Clubmates>(`clubmates:${club}`, {
    read: (signal) => connection.request("clubmates", { club }, { signal, retry: true }),
    listen: polling(5000),
  });
