// What a game is called, where it is found, and which contest it belongs to.

import { formatDay } from "#i18n/format.ts";
import type { GameInfo } from "#messages";
import { t } from "#words";

type Terms = Pick<GameInfo, "terms">;

/** A newcomer's deal, with pointers. It is so easy that it can be won without a single cell. */
export const FIRST_DEAL_PATH = "/deal/5152?learn";

/** "Deal 617", "Daily, 25 Dec". */
export function gameTitle(game: Pick<GameInfo, "origin" | "deal" | "day"> & Partial<Terms>) {
  const { origin, deal, day, terms } = game;
  const round = terms && tournamentOf({ terms })?.deal;
  if (round && origin === "duel") return t`Deal ${{ deal: round }} · Duel`;
  if (round) return t`Deal ${round} · Tournament`;
  const step = terms && gauntletNumber({ terms });
  if (step) return t`Gauntlet ${step}`;
  if (day) return t`Daily, ${{ day: formatDay(day, { day: "numeric", month: "short" }) }}`;
  if (origin === "race") return t`Race`;
  return deal ? dealTitle(deal) : t`Practice position`;
}

export const dealTitle = (deal: number) => t`Deal ${{ deal: `${deal}` }}`;

/** The address of a numbered deal, or of a random one, which alone can have a grade. */
export function dealPath(
  variant: string,
  deal?: number | null,
  { cells = null, grade }: { cells?: number | null; grade?: number | null } = {},
) {
  const query = new URLSearchParams(variant === "freecell" ? {} : { variant });
  if (cells !== null) query.set("cells", `${cells}`);
  if (grade && !deal) query.set("grade", `${grade}`);
  return `/deal${deal ? `/${deal}` : ""}${query.size ? `?${query}` : ""}`;
}

/** The address that follows a player from game to game. */
export const watchPath = (name: string) => `/watch/${encodeURIComponent(name)}`;

/** Whether others play the same cards against the clock, at once or in their own time. */
export const inRace = ({ terms }: Terms) =>
  "race" in terms.contests || "tournament" in terms.contests;

/** Which deal of a run of the gauntlet a game is, from 1. 0 for any other game. */
export const gauntletNumber = ({ terms }: Terms) =>
  Number(terms.contests.gauntlet?.split(":")[1] ?? 0);

/** The wins in a row that a gauntlet game's run had, with this game if it is won. */
export const winsInRun = (game: GameInfo) => gauntletNumber(game) - (game.status === "won" ? 0 : 1);

/** The tournament that a game is in, and which of its deals it is. */
export function tournamentOf({ terms }: Terms) {
  const [id, deal] = terms.contests.tournament?.split(":") ?? [];
  return id ? { id, deal: Number(deal) } : null;
}
