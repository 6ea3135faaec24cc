// What a race tells its racer at their table.

/** @import { Referee } from "../play/play-view.js" */
/** @import { FollowedRace } from "./followed-race.js" */
import { connection } from "../connection/connection.js";
import { isWon } from "../rules/board.js";
import { awayLimit, isLastOneIn, timedOutInWords } from "./words.js";

/** @param {FollowedRace} race @returns {Referee} */
export function refereeOf(race) {
  const isTheirs = () => isLastOneIn(race.info, race.me);

  /** @type {Referee["notice"]} */
  function notice({ board, live, unsent }) {
    if (connection.status !== "online") {
      if (!race.info.rated) return "";
      const limit = awayLimit(race.info);
      if (unsent && isWon(board))
        return `All cards are home. Your win counts only if you are offline for less than ${limit}.`;
      return live ? `Reconnecting. Play on, but ${limit} offline end your rated game.` : "";
    }
    if (!live || !isTheirs()) return "";
    return race.info.rated
      ? "Your opponent has left. The race is yours, even if you stop now."
      : "Nobody else is racing. The race is yours unless you give up.";
  }

  return {
    notice,
    givingUp: () =>
      race.info.rated && isTheirs()
        ? "The race stays yours, since your opponent left first."
        : "You will be placed last in this race.",
    stoppage: () =>
      race.me?.timed_out
        ? { heading: "Offline for too long", cause: timedOutInWords(race.info) }
        : null,
    watch: (show, signal) => race.watch(show, signal),
  };
}
