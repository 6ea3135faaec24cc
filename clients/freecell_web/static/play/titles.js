/** @import { GameInfo } from "./feed.js" */
import { withVariant } from "../site/variant-text.js";
import { formatDay } from "../ui/format.js";

/** What a game is called: "Deal 617", "Daily, 25 Dec". @param {GameInfo} game */
export function gameTitle({ origin, deal, day }) {
  if (day) return `Daily, ${formatDay(day, { day: "numeric", month: "short" })}`;
  if (origin === "race") return "Race";
  return deal ? `Deal ${deal}` : "Practice position";
}

/** The address of a numbered deal, or of a random one. @param {string} variant @param {number | null} [deal] */
export const dealPath = (variant, deal) => withVariant(deal ? `/deal/${deal}` : "/deal", variant);

/** @param {GameInfo} game */
export const inRace = ({ origin, race }) => origin === "race" || Boolean(race);
