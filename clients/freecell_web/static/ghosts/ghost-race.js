/** @import { Ghost } from "../connection/messages.js" */

// Where each ghost was at a moment of the player's game. No DOM.

/** @typedef {{ghost: Ghost | null, solved: number}} Runner the player has no ghost */

/** @param {Ghost} ghost @param {number} elapsedMs */
function solvedAt({ course }, elapsedMs) {
  return (course.findLast(([ms]) => ms <= elapsedMs) ?? course[0])[1];
}

/**
 * The player and the ghosts, in that order, and the ghost to measure against.
 * @param {Ghost[]} ghosts fastest first
 * @param {number} solved the player's
 * @param {number} elapsedMs
 */
export function raceAt(ghosts, solved, elapsedMs) {
  const others = ghosts.map((ghost) => ({ ghost, solved: solvedAt(ghost, elapsedMs) }));
  const ahead = others.filter((other) => other.solved > solved);
  // The rival is the next to catch, or else the closest behind.
  const rival = ahead.length
    ? ahead.reduce((near, other) => (other.solved <= near.solved ? other : near))
    : others.reduce((near, other) => (other.solved > near.solved ? other : near));
  /** @type {Runner[]} */
  const runners = [{ ghost: null, solved }, ...others];
  return { runners, rival };
}
