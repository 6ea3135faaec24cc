// Whether a finished game counts, which a moderator can change while the page is open.

/** @import { Outcome } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { every } from "../shell/timers.js";
import { h } from "../ui/dom.js";

const LOOK_AGAIN_MS = 15_000;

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
    if (document.hidden || connection.status !== "online") return;
    const latest = await read().catch((error) => void explain(error));
    if (!latest || (latest.standing === shown.standing && latest.reason === shown.reason)) return;
    shown = latest;
    show(shown);
  };
  // Few results are held, so asking for those alone costs the server less than watching them all.
  every(LOOK_AGAIN_MS, () => shown.standing !== "counted" && lookAgain(), signal);
  document.addEventListener("visibilitychange", lookAgain, { signal });
  connection.onReconnect(lookAgain, signal);
}

/** @param {{standing: string, reason: string}} outcome */
export function standingNotice({ standing, reason }) {
  const title =
    standing === "held"
      ? "This result is held off the leaderboards until a moderator has seen it."
      : "This result was removed from the leaderboards.";
  return h("p", { class: "notice", role: "status" }, h("strong", null, `${title} `), reason);
}
