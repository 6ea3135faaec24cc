import type { Ghost } from "#messages";

// Where each ghost was at a moment of the player's game. No DOM.

/** The player has no ghost. */
export type Runner = { ghost: Ghost | null; solved: number };

function solvedAt({ course }: Ghost, elapsedMs: number) {
  return (course.findLast(([ms]) => ms <= elapsedMs) ?? course[0])[1];
}

/**
 * The player and the ghosts, in that order, and the ghost to measure against.
 * @param ghosts fastest first
 * @param solved the player's
 */
export function raceAt(ghosts: Ghost[], solved: number, elapsedMs: number) {
  const others = ghosts.map((ghost) => ({ ghost, solved: solvedAt(ghost, elapsedMs) }));
  const ahead = others.filter((other) => other.solved > solved);
  // The rival is the next to catch, or else the closest behind.
  const rival = ahead.length
    ? ahead.reduce((near, other) => (other.solved <= near.solved ? other : near))
    : others.reduce((near, other) => (other.solved > near.solved ? other : near));
  const runners: Runner[] = [{ ghost: null, solved }, ...others];
  return { runners, rival };
}
