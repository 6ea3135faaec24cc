/** @import { GameInfo } from "../connection/messages.js" */
import { formatDay } from "../ui/format.js";

export const GRADES = ["Very easy", "Easy", "Medium", "Hard", "Very hard"];

/** A newcomer's deal, with pointers. It is so easy that it can be won without a single cell. */
export const FIRST_DEAL_PATH = "/deal/5152?learn";

/** What a game is called: "Deal 617", "Daily, 25 Dec". @param {Pick<GameInfo, "origin" | "deal" | "day"> & Partial<GameInfo>} game */
export function gameTitle({ origin, deal, day, terms }) {
  const tournament = terms && tournamentOf({ terms });
  if (tournament) return `Deal ${tournament.deal} · Tournament`;
  const step = terms && gauntletNumber({ terms });
  if (step) return `Gauntlet ${step}`;
  if (day) return `Daily, ${formatDay(day, { day: "numeric", month: "short" })}`;
  if (origin === "race") return "Race";
  return deal ? `Deal ${deal}` : "Practice position";
}

/**
 * The address of a numbered deal, or of a random one, which alone can have a grade.
 * @param {string} variant @param {number | null} [deal] @param {{cells?: number | null, grade?: number | null}} [options]
 */
export function dealPath(variant, deal, { cells = null, grade } = {}) {
  const query = new URLSearchParams(variant === "freecell" ? {} : { variant });
  if (cells !== null) query.set("cells", `${cells}`);
  if (grade && !deal) query.set("grade", `${grade}`);
  return `/deal${deal ? `/${deal}` : ""}${query.size ? `?${query}` : ""}`;
}

/** The address that follows a player from game to game. @param {string} name */
export const watchPath = (name) => `/watch/${encodeURIComponent(name)}`;

/** Whether others play the same cards against the clock, at once or in their own time. @param {GameInfo} game */
export const inRace = ({ terms }) => "race" in terms.contests || "tournament" in terms.contests;

/** Which deal of a run of the gauntlet a game is, from 1. 0 for any other game. @param {Pick<GameInfo, "terms">} game */
export const gauntletNumber = ({ terms }) => Number(terms.contests.gauntlet?.split(":")[1] ?? 0);

/** The wins in a row that a gauntlet game's run had, with this game if it is won. @param {GameInfo} game */
export const winsInRun = (game) => gauntletNumber(game) - (game.status === "won" ? 0 : 1);

/** The tournament that a game is in, and which of its deals it is. @param {Pick<GameInfo, "terms">} game */
export function tournamentOf({ terms }) {
  const [id, deal] = terms.contests.tournament?.split(":") ?? [];
  return id ? { id, deal: Number(deal) } : null;
}
