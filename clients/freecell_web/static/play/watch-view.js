/** @import { GameInfo } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */

import { connection } from "../connection/connection.js";
import { h } from "../ui/dom.js";
import { counted, formatDuration } from "../ui/format.js";
import { playerLink } from "../ui/player-link.js";
import { useStyles } from "../ui/styles.js";
import { settingsCommand } from "./commands.js";
import { Feed } from "./feed.js";
import { Frame } from "./frame.js";
import { hiddenCards } from "./hidden-cards.js";
import { mountPanels } from "./panels.js";
import { fillToolbar } from "./toolbar.js";
import { showWatchedTable } from "./watched-table.js";

useStyles(import.meta.url, "./watch.css");

/**
 * Fill a page with another player's game: its cards, or its progress alone while they are locked.
 * @param {Page} page
 * @param {GameInfo} game A snapshot that `watch` has just given.
 * @param {{side?: HTMLElement, strip?: HTMLElement}} [extras]
 */
export async function mountWatch(page, game, { side, strip } = {}) {
  const { signal } = page;
  const feed = await Feed.follow(game, "watch", signal);
  signal.throwIfAborted();
  const frame = new Frame(page, feed, { by: playerLink(game), side });
  const showSolved = frame.figure("Solved");
  const progress = h("progress", { max: 100, "aria-label": "Solved" });
  const locked = h("div", { class: "play-locked" }, hiddenCards(feed, signal), progress);
  showWatchedTable(frame.stage, feed, () => (feed.board ? null : locked), signal);

  function update() {
    const { game, refusal } = feed;
    progress.value = game.solved;
    showSolved(`${game.solved}%`);
    const away = connection.status === "online" ? "" : "Reconnecting. The game will catch up.";
    frame.status.set("notice", refusal || outcome(game) || away);
  }

  frame.status.set("tip", h("span", null, "You are watching live. ", raceLink(game)));
  fillToolbar(frame.toolbar, [settingsCommand], signal);
  feed.onChange(update, signal);
  connection.onStatus(update, signal);
  update();
  if (strip) frame.strip.append(strip);
  mountPanels("strip", frame.strip, feed, signal);
  mountPanels("crowd", frame.crowd, feed, signal);
  return feed;
}

/** @param {GameInfo} game */
const raceLink = ({ race }) => race && h("a", { href: `/race/${race}` }, "See the whole race");

/** @param {GameInfo} game */
function outcome({ status, timed_out, name, moves, elapsed_ms }) {
  if (status === "playing") return "";
  if (status === "won") {
    return `${name} won in ${formatDuration(elapsed_ms, { tenths: true })} with ${counted(moves, "move")}.`;
  }
  if (timed_out) return `${name} dropped out.`;
  return status === "resigned" ? `${name} gave up.` : `${name} ran out of time.`;
}
