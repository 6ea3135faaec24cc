// The SDK has the same rule, and both are tested against tests/vectors/reconciling.jsonl.

export type Cause = "expired" | "resigned" | "won" | "played_on" | "refused";

/**
 * Settles the player's line of actions with the server's. Where they differ the server's wins, and
 * what the server lacks is sent, even if it was once acknowledged.
 * @param status The stored game's.
 * @param refused The `seq` of an action that the server would not take.
 */
export function reconcile(
  own: string[],
  stored: string[],
  status: string,
  refused: number | null,
): { line: string[]; dropped: string[]; cause: Cause | null } {
  const fork = stored.findIndex((action, index) => action !== own[index]);
  const agreed = fork < 0 ? stored.length : fork;
  const settle = (line: string[], kept: number, cause: Cause) => {
    const dropped = own.slice(kept);
    return { line, dropped, cause: dropped.length ? cause : null };
  };
  if (status !== "playing") return settle([...stored], agreed, status as Cause);
  if (agreed < stored.length) return settle([...stored], agreed, "played_on");
  const kept = refused !== null && refused > agreed ? refused - 1 : own.length;
  return settle(own.slice(0, kept), kept, "refused");
}
