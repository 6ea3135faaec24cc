/** @import { Daily } from "../connection/messages.js" */
import { loaded } from "../ui/loaded.js";
import { emptyState } from "../ui/states.js";
import { outcomeOf } from "./outcome.js";

/** How the player's attempt at a daily went. @param {Daily} daily @param {AbortSignal} signal */
export function dailyResult({ game: id, variant, day }, signal) {
  return loaded(async () => {
    const outcome =
      id && (await outcomeOf({ id, variant, day, deal: null }, signal).catch(unended));
    const text = "Only a win on the first attempt, without hints, is ranked.";
    return outcome || emptyState({ icon: "chart", title: "No ranked result", text });
  });
}

/** An attempt that was given up for a hint may still be going on. @param {{code?: string}} error */
function unended(error) {
  if (error.code !== "conflict") throw error;
  return null;
}
