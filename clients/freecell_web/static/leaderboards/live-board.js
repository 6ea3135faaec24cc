// A page of a board that stays up to date.

import { subscribe } from "../connection/subscribe.js";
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
export function watchBoard(query, show, signal) {
  const key = uniqueId();
  const subscription = {
    start: "leaderboard.watch",
    stop: "leaderboard.unwatch",
    event: "leaderboard",
    fields: { key },
    query,
    isOwn: (/** @type {{key: string}} */ board) => board.key === key,
  };
  return subscribe(subscription, show, signal);
}
