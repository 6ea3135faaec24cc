/** @import { Feed } from "./feed.js" */
import { Table } from "../table/table.js";
import { fill } from "../ui/dom.js";
import { followSettings } from "./settings.js";

/**
 * Keep someone else's game on a stage.
 * @param {HTMLElement} stage
 * @param {Feed} feed
 * @param {() => HTMLElement | null} cover What to show in place of the cards, if anything.
 * @param {AbortSignal} signal
 * @param {{largePrint?: boolean}} [look] What overrides the viewer's settings.
 */
export function showWatchedTable(stage, feed, cover, signal, look) {
  /** @type {Table | null} */
  let table = null;

  function tableElement() {
    const board = /** @type {import("../rules/board.js").Board} */ (feed.board);
    if (!table) {
      table = new Table(board);
      followSettings(table, signal, look);
    }
    if (board !== table.board) table.show(board);
    return table.element;
  }

  function update() {
    const shown = cover() ?? tableElement();
    if (shown.parentNode !== stage) fill(stage, shown);
    Object.assign(shown.dataset, { game: feed.game.id, status: feed.game.status });
  }

  feed.onChange(update, signal);
  signal.addEventListener("abort", () => feed.unwatch());
  update();
}
