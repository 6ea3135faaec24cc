/** @import { GameInfo } from "../connection/messages.js" */
import { withVariant } from "../site/variant-text.js";
import { formatDay } from "../ui/format.js";

export const GRADES = ["Very easy", "Easy", "Medium", "Hard", "Very hard"];

/** What a game is called: "Deal 617", "Daily, 25 Dec". @param {Pick<GameInfo, "origin" | "deal" | "day"> & Partial<GameInfo>} game */
export function gameTitle({ origin, deal, day, terms }) {
  const tournament = terms && tournamentOf({ terms });
  if (tournament) return `Deal ${tournament.deal} · Tournament`;
  if (day) return `Daily, ${formatDay(day, { day: "numeric", month: "short" })}`;
  if (origin === "race") return "Race";
  return deal ? `Deal ${deal}` : "Practice position";
}

/** The address of a numbered deal, or of a random one. @param {string} variant @param {number | null} [deal] */
export const dealPath = (variant, deal) => withVariant(deal ? `/deal/${deal}` : "/deal", variant);

/** The address that follows a player from game to game. @param {string} name */
export const watchPath = (name) => `/watch/${encodeURIComponent(name)}`;

/** Whether others play the same cards against the clock, at once or in their own time. @param {GameInfo} game */
export const inRace = ({ terms }) => "race" in terms.contests || "tournament" in terms.contests;

/** The tournament that a game is in, and which of its deals it is. @param {Pick<GameInfo, "terms">} game */
export function tournamentOf({ terms }) {
  const [id, deal] = terms.contests.tournament?.split(":") ?? [];
  return id ? { id, deal: Number(deal) } : null;
}
