// A page of a board that stays up to date.

import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { uniqueId } from "../ui/dom.js";

/**
 * @typedef {object} Entry a row; the figures that its board lacks are null
 * @property {number} rank
 * @property {string} player
 * @property {string} name
 * @property {boolean} bot
 * @property {string | null} game
 * @property {number} elapsed_ms
 * @property {number} moves
 * @property {number} points
 * @property {number} wins
 * @property {number} rating
 * @property {number} streak
 */

/** @typedef {{from_ms: number, step_ms: number, counts: number[]}} Histogram */

/**
 * @typedef {object} Leaderboard
 * @property {number} total
 * @property {number} offset
 * @property {Entry[]} entries
 * @property {Entry | null} own
 * @property {number | null} percentile
 * @property {Histogram | null} histogram
 */

/**
 * Shows the page now and after each change. Rejects if the first reading fails.
 * @param {object} query the fields of a `leaderboard` request
 * @param {(board: Leaderboard) => void} show
 * @param {AbortSignal} signal
 */
export async function watchBoard(query, show, signal) {
  if (signal.aborted) return;
  const key = uniqueId();
  const watch = async () =>
    show(await connection.request("leaderboard.watch", { ...query, key }, { signal, retry: true }));
  signal.addEventListener("abort", () => {
    connection.request("leaderboard.unwatch", { key }).catch(explain);
  });
  connection.on("leaderboard", (board) => board.key === key && show(board), signal);
  await watch();
  connection.onReconnect(() => watch().catch(explain), signal);
}
