/** @import { Leaderboard } from "../connection/messages.js" */
import { h } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { refill } from "../ui/refill.js";
import { emptyState } from "../ui/states.js";
import { boardTable } from "./board-table.js";
import { watchBoard } from "./live-board.js";

/** The first five of today's daily, live. @param {import("../variants.js").Variant} variant @param {AbortSignal} signal */
export function dailyLeaders(variant, signal) {
  return loaded(async () => {
    const box = h("div");
    const show = (/** @type {Leaderboard} */ board) =>
      refill(box, board.total ? boardTable("daily", board) : nobody());
    await watchBoard({ board: "daily", variant: variant.key, limit: 5 }, show, signal);
    return box;
  });
}

function nobody() {
  const text = "Nobody has won today’s deal yet.";
  return emptyState({ icon: "trophy", title: "First place is open", text });
}
