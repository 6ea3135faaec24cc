// Whether a finished game counts, which a moderator can change while the page is open.

/** @import { Outcome } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { watchNotices } from "../friends/notices.js";
import { h } from "../ui/dom.js";

/**
 * Shows a game's outcome now, and again when its standing has changed. Rejects if the first
 * reading fails.
 * @param {string} game @param {(outcome: Outcome) => void} show @param {AbortSignal} signal
 */
export async function followOutcome(game, show, signal) {
  const read = () => connection.request("result", { game }, { signal, retry: true });
  let shown = await read();
  show(shown);
  const lookAgain = async () => {
    if (connection.status !== "online") return;
    const latest = await read().catch((error) => void explain(error));
    if (!latest || (latest.standing === shown.standing && latest.reason === shown.reason)) return;
    shown = latest;
    show(shown);
  };
  connection.on("result.ruled", (ruled) => ruled.game === game && lookAgain(), signal);
  // That event is sent only once the notices are watched, which may begin after the first reading.
  watchNotices(() => shown.standing !== "counted" && lookAgain(), signal);
  document.addEventListener("visibilitychange", () => document.hidden || lookAgain(), { signal });
  connection.onReconnect(lookAgain, signal);
}

/** An attempt that was given up for a hint may still be going on. @param {{code?: string}} error */
export function unlessUnended(error) {
  if (error.code !== "conflict") throw error;
}

/** @param {{standing: string, reason: string}} outcome */
export function standingNotice({ standing, reason }) {
  const title =
    standing === "held"
      ? "This result is held off the leaderboards until a moderator has seen it."
      : "This result was removed from the leaderboards.";
  return h("p", { class: "notice", role: "status" }, h("strong", null, `${title} `), reason);
}
