/** Null for a player who is none of the server's eight rivals, whose ids are fixed. */
export const strengthOf = (player: unknown) =>
  Number(/^([1-8])b0t0{8}$/.exec(`${player}`)?.[1]) || null;
