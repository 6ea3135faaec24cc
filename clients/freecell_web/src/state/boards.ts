// Leaderboards: their live pages, their addresses, and the calendar of dailies.

import type { CalendarDay, Requests } from "#messages";
import { asked, feed } from "./remote.ts";

export type BoardQuery = Requests["leaderboard"];

/** A moderator's ruling can change one's own results, and comes with an inbox event. */
export const RULINGS = ["inbox", "result.ruled"] as const;

const keys = new Map<string, string>();

/** A page of a board. Without a `day`, it moves on to the new one at midnight. */
export function liveBoard(query: BoardQuery) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const name = JSON.stringify(given.sort());
  if (!keys.has(name)) keys.set(name, `board-${keys.size}`);
  const key = keys.get(name) as string;
  return feed(
    "leaderboard.watch",
    { ...query, key },
    {
      stop: ["leaderboard.unwatch", { key }],
      event: "leaderboard",
      isOwn: (board) => board.key === key,
      daily: !query.day && !query.deal,
    },
  );
}

/** The head of a daily's board. A result and the list beside it both read this, so they agree. */
export const dailyHead = (variant: string, day: string, board: "daily" | "bots" = "daily") =>
  liveBoard({ board, variant, day, limit: 5, histogram: true });

/** The days of the month that `day` is in, with the player's own results. */
export const calendar = (variant: string, day: string) =>
  asked(
    "leaderboard.calendar",
    { variant, day: `${day.slice(0, 8)}01` },
    { daily: true, changedBy: [...RULINGS, "result"] },
  );

/** A day's `data-won`. */
export function markOf({ won, won_late }: CalendarDay) {
  if (won) return "true";
  if (won_late) return "late";
  return won === null ? undefined : "false";
}

/** Which board the leaderboard page shows. */
export interface BoardChoice {
  board: string;
  variant: string;
  /** Empty for today. */
  day: string;
  deal: number;
  /** Of a deal's board; null for the usual number. */
  cells: number | null;
  by: string;
  /** "everyone", "friends" or "bots". */
  who: string;
  /** The id of the club whose members alone are ranked, or empty. */
  club: string;
  offset: number;
  around: boolean;
  /** Of the gauntlet's runs, only those that go on. */
  alive: boolean;
}

const USUAL: BoardChoice = {
  board: "daily",
  variant: "freecell",
  day: "",
  deal: 1,
  cells: null,
  by: "time",
  who: "everyone",
  club: "",
  offset: 0,
  around: false,
  alive: false,
};

export function boardPath(choice: Partial<BoardChoice>) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(choice)) {
    const isUsual = value === USUAL[name as keyof BoardChoice];
    if (name === "deal" ? choice.board === "deal" : !isUsual) query.set(name, String(value));
  }
  return query.size ? `/leaderboard?${query}` : "/leaderboard";
}
