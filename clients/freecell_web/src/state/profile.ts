// What is known of a player's games. Without a name, the visitor's own.

import { connection } from "#connection/connection.ts";
import type { Requests } from "#messages";
import { RULINGS } from "./boards.ts";
import { asked } from "./remote.ts";

const LOOK_AGAIN_MS = 2000;
const AFTER_RESULTS = { changedBy: [...RULINGS, "games.offline" as const] };

/** Whose games, and under which rules. */
export interface Subject {
  name: string;
  variant: string;
  cells: number | null;
}

export const profile = (name?: string) =>
  asked("profile", { name }, { ...AFTER_RESULTS, daily: true });

export const pastGames = (fields: Requests["profile.games"]) =>
  asked("profile.games", fields, AFTER_RESULTS);

export const wonDeals = (fields: Requests["profile.deals"]) =>
  asked("profile.deals", fields, AFTER_RESULTS);

export const journey = (variant: string, name?: string) =>
  asked("journey", { name, variant }, AFTER_RESULTS);

export const medals = (name?: string) => asked("medals", { name }, AFTER_RESULTS);

const readAt = new WeakMap<object, number>();

/** One's own are read again while the solver is still rating games for them. */
export const trends = (subject: Subject, isOwn: boolean) =>
  asked("profile.trends", subject, {
    ...AFTER_RESULTS,
    expires(found) {
      if (!readAt.has(found)) readAt.set(found, connection.now());
      return isOwn && found.ungraded ? (readAt.get(found) as number) + LOOK_AGAIN_MS : null;
    },
  });
