// A page of a board that stays up to date.

/** @import { GetLeaderboard, Leaderboard } from "../connection/messages.js" */
import { subscribe } from "../connection/subscribe.js";
import { uniqueId } from "../ui/dom.js";

/**
 * Shows the page now and after each change. Rejects if the first reading fails.
 * @param {GetLeaderboard} query
 * @param {(board: Leaderboard) => void} show
 * @param {AbortSignal} signal
 */
export function watchBoard(query, show, signal) {
  const key = uniqueId();
  return subscribe(
    {
      start: ["leaderboard.watch", { ...query, key }],
      stop: ["leaderboard.unwatch", { key }],
      event: "leaderboard",
      isOwn: (board) => board.key === key,
    },
    show,
    signal,
  );
}
