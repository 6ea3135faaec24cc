/** @import { GameInfo } from "../connection/messages.js" */
import { withVariant } from "../site/variant-text.js";
import { formatDay } from "../ui/format.js";

/** What a game is called: "Deal 617", "Daily, 25 Dec". @param {Pick<GameInfo, "origin" | "deal" | "day">} game */
export function gameTitle({ origin, deal, day }) {
  if (day) return `Daily, ${formatDay(day, { day: "numeric", month: "short" })}`;
  if (origin === "race") return "Race";
  return deal ? `Deal ${deal}` : "Practice position";
}

/** The address of a numbered deal, or of a random one. @param {string} variant @param {number | null} [deal] */
export const dealPath = (variant, deal) => withVariant(deal ? `/deal/${deal}` : "/deal", variant);

/** The address that follows a player from game to game. @param {string} name */
export const watchPath = (name) => `/watch/${encodeURIComponent(name)}`;

/** @param {GameInfo} game */
export const inRace = ({ terms }) => "race" in terms.contests;
