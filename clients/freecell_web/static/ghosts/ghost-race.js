/** @import { Ghost } from "../connection/messages.js" */

// Where each ghost was at a moment of the player's game. No DOM.

/** @typedef {{ghost: Ghost | null, home: number}} Runner the player has no ghost */

/** @param {Ghost} ghost @param {number} elapsedMs */
function homeAt({ progress }, elapsedMs) {
  return (progress.findLast(([ms]) => ms <= elapsedMs) ?? progress[0])[1];
}

/**
 * The player and the ghosts, in that order, and the ghost to measure against.
 * @param {Ghost[]} ghosts fastest first
 * @param {number} home the player's
 * @param {number} elapsedMs
 */
export function raceAt(ghosts, home, elapsedMs) {
  const others = ghosts.map((ghost) => ({ ghost, home: homeAt(ghost, elapsedMs) }));
  const ahead = others.filter((other) => other.home > home);
  // The rival is the next to catch, or else the closest behind.
  const rival = ahead.length
    ? ahead.reduce((near, other) => (other.home <= near.home ? other : near))
    : others.reduce((near, other) => (other.home > near.home ? other : near));
  /** @type {Runner[]} */
  const runners = [{ ghost: null, home }, ...others];
  return { runners, rival };
}
