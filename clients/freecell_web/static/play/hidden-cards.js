// What stands in place of cards that a watcher may not see: the server's reason, and its ways out.

/** @import { Hidden } from "../connection/messages.js" */
/** @import { Feed } from "./feed.js" */
import { connection } from "../connection/connection.js";
import { withVariant } from "../site/variant-text.js";
import { button, linkButton } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { emptyState } from "../ui/states.js";

/** Longer than the error in what a page knows of the server's clock. */
const MARGIN_MS = 1000;

/** @param {Feed} feed @param {AbortSignal} signal */
export function hiddenCards(feed, signal) {
  const box = h("div");
  let shown = "";
  let timer = 0;

  function update() {
    const { hidden } = feed.game;
    if (JSON.stringify(hidden) === shown) return;
    shown = JSON.stringify(hidden);
    clearTimeout(timer);
    if (!hidden) return;
    const action = waysOut(hidden);
    fill(
      box,
      emptyState({ icon: "lock", title: "The cards are hidden", text: hidden.message, action }),
    );
    const waitMs = (hidden.until_ms ?? 0) - connection.now();
    // A timer cannot wait longer than 2^31 ms.
    if (waitMs > 0) timer = setTimeout(() => feed.refresh(), Math.min(waitMs + MARGIN_MS, 2 ** 30));
  }

  /** @param {Hidden} hidden */
  function waysOut({ opened_by, variant, game }) {
    const daily = withVariant("/daily", variant ?? feed.game.variant);
    const can = (/** @type {string} */ way) => opened_by.includes(way);
    const ways = [
      can("play") && linkButton("Play the daily", daily, { kind: "gold" }),
      can("finish") && game && linkButton("Back to your game", `/game/${game}`, { kind: "gold" }),
      can("spoil") && button("Show the cards", giveUpAttempt),
      can("ask") && button("Show the cards", spoil),
    ].filter(Boolean);
    return ways.length > 0 && ways;
  }

  async function giveUpAttempt() {
    const agreed = await confirmDialog({
      title: "Give up your ranked attempt?",
      text: "Once you have seen these cards, you can play this daily only unranked.",
      confirm: "Show the cards",
      danger: true,
    });
    if (agreed) await spoil();
  }

  async function spoil() {
    const request = { game: feed.game.id, spoil: true };
    await feed.refresh((await connection.request("watch", request, { signal, retry: true })).game);
  }

  feed.onChange(update, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  update();
  return box;
}
