/** @import { Leaderboard } from "../connection/messages.js" */
import { h } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { refill } from "../ui/refill.js";
import { emptyState } from "../ui/states.js";
import { boardTable } from "./board-table.js";
import { watchBoard } from "./live-board.js";

/** The first five of a daily, live. It is today's by default. @param {import("../variants.js").Variant} variant @param {AbortSignal} signal @param {string} [day] */
export function dailyLeaders(variant, signal, day) {
  return loaded(async () => {
    const box = h("div");
    const show = (/** @type {Leaderboard} */ board) =>
      refill(box, board.total ? boardTable("daily", board) : nobody(day));
    await watchBoard({ board: "daily", variant: variant.key, day, limit: 5 }, show, signal);
    return box;
  });
}

/** @param {string} [day] */
function nobody(day) {
  if (day) return emptyState({ icon: "trophy", title: "Nobody won it on the day" });
  const text = "Nobody has won today’s deal yet.";
  return emptyState({ icon: "trophy", title: "First place is open", text });
}
