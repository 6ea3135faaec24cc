/** @import { Page } from "../shell/router.js" */
/** @import { GameInfo } from "./feed.js" */
import { connection } from "../connection/connection.js";
import { DECK } from "../rules/cards.js";
import { Table } from "../table/table.js";
import { button, linkButton } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { counted, formatDuration } from "../ui/format.js";
import { playerLink } from "../ui/player-link.js";
import { emptyState } from "../ui/states.js";
import { stylesLoaded } from "../ui/styles.js";
import { toast } from "../ui/toast.js";
import { settingsCommand } from "./commands.js";
import { Feed } from "./feed.js";
import { Frame } from "./frame.js";
import { mountPanels } from "./panels.js";
import { followSettings } from "./settings.js";
import { fillToolbar } from "./toolbar.js";

/**
 * Fill a page with another player's game: its cards, or its progress alone while they are locked.
 * @param {Page} page
 * @param {GameInfo} game A snapshot that `watch` has just given.
 * @param {{side?: HTMLElement}} [extras]
 */
export async function mountWatch(page, game, { side } = {}) {
  const { signal } = page;
  const [feed] = await Promise.all([Feed.follow(game, "watch", signal), stylesLoaded()]);
  signal.throwIfAborted();
  signal.addEventListener("abort", () => feed.unwatch());
  const frame = new Frame(page, feed, { by: playerLink(game), side });
  const showHome = frame.figure("Home");
  const progress = h("progress", { max: DECK.length, "aria-label": "Cards home" });
  const locked = lockedView(feed, progress, signal);
  /** @type {Table | null} */
  let table = null;

  function update() {
    const { board, game, refusal } = feed;
    if (board && !table) {
      table = new Table(board);
      followSettings(table, signal);
    }
    const shown = board && table ? table.element : locked;
    if (!shown.isConnected) fill(frame.stage, shown);
    if (board && board !== table?.board) table?.show(board);
    Object.assign(shown.dataset, { game: game.id, status: game.status });
    progress.value = game.home;
    showHome(game.home);
    const away = connection.status === "online" ? "" : "Reconnecting. The game will catch up.";
    frame.status.set("notice", refusal || outcome(game) || away);
  }

  fillToolbar(frame.toolbar, [settingsCommand], signal);
  feed.onChange(update, signal);
  connection.onStatus(update, signal);
  update();
  mountPanels("strip", frame.strip, feed, signal);
  mountPanels("crowd", frame.crowd, feed, signal);
  return feed;
}

/** @param {GameInfo} game */
function outcome({ status, name, moves, elapsed_ms }) {
  if (status === "playing") return "";
  if (status === "won") {
    return `${name} won in ${formatDuration(elapsed_ms, { tenths: true })} with ${counted(moves, "move")}.`;
  }
  return status === "resigned" ? `${name} gave up.` : `${name} ran out of time.`;
}

/** @param {Feed} feed @param {HTMLElement} progress @param {AbortSignal} signal */
function lockedView(feed, progress, signal) {
  const { id, origin, variant, day } = feed.game;
  // A race's cards cannot be had by giving anything up.
  const spoilable = day !== null || origin !== "race";

  async function spoil() {
    const agreed = await confirmDialog({
      title: "Give up your ranked attempt?",
      text: "Once you have seen these cards, you can play this daily only unranked.",
      confirm: "Show the cards",
      danger: true,
    });
    if (!agreed) return;
    const { game } = await connection.request(
      "watch",
      { game: id, spoil: true },
      { signal, retry: true },
    );
    await feed.refresh(game);
    if (!game.board) toast("These cards stay hidden for now.");
  }

  const state = emptyState({
    icon: "lock",
    title: "The cards are hidden",
    text: spoilable
      ? "This is a daily deal that is still open. Play it yourself, and you can watch every move."
      : "This race shows progress alone for now.",
    action: spoilable && [
      linkButton("Play the daily", `/daily?variant=${variant}`, { kind: "gold" }),
      button("Show the cards", spoil),
    ],
  });
  return h("div", { class: "play-locked" }, state, progress);
}
