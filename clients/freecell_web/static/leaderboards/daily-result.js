/** @import { Daily, Outcome } from "../connection/messages.js" */
import { fill, h } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { emptyState } from "../ui/states.js";
import { outcomeView } from "./outcome.js";
import { followOutcome, unlessUnended } from "./standing.js";

/** How the player's attempt at a daily went. @param {Daily} daily @param {AbortSignal} signal */
export function dailyResult({ game: id, variant, day }, signal) {
  return loaded(async () => {
    const text = "Only a win on the first attempt, without hints, is ranked.";
    const none = emptyState({ icon: "chart", title: "No ranked result", text });
    const box = h("div", null, none);
    if (!id) return box;
    const game = { id, variant, day, deal: null };
    const show = (/** @type {Outcome} */ outcome) => fill(box, outcomeView(game, outcome) ?? none);
    await followOutcome(id, show, signal).catch(unlessUnended);
    return box;
  });
}
