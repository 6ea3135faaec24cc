// The SDK has the same rule, and both are tested against tests/vectors/reconciling.jsonl.

/** @typedef {"expired" | "resigned" | "won" | "played_on" | "refused"} Cause */

/**
 * Settles the player's line of actions with the server's. Where they differ the server's wins, and
 * what the server lacks is sent, even if it was once acknowledged.
 * @param {string[]} own
 * @param {string[]} stored
 * @param {string} status The stored game's.
 * @param {number | null} refused The `seq` of an action that the server would not take.
 * @returns {{line: string[], dropped: string[], cause: Cause | null}}
 */
export function reconcile(own, stored, status, refused) {
  const fork = stored.findIndex((action, index) => action !== own[index]);
  const agreed = fork < 0 ? stored.length : fork;
  /** @param {string[]} line @param {number} kept @param {Cause} cause */
  const settle = (line, kept, cause) => {
    const dropped = own.slice(kept);
    return { line, dropped, cause: dropped.length ? cause : null };
  };
  if (status !== "playing") return settle([...stored], agreed, /** @type {Cause} */ (status));
  if (agreed < stored.length) return settle([...stored], agreed, "played_on");
  const kept = refused !== null && refused > agreed ? refused - 1 : own.length;
  return settle(own.slice(0, kept), kept, "refused");
}
