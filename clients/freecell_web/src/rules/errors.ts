import type { Card } from "./cards.ts";

/** Why the rules refuse an action, with the values that a sentence about it needs. */
export type Refusal =
  | { reason: "no_such_pile"; variant: string; cells: number; pile: string }
  | { reason: "empty_pile"; pile: string }
  | { reason: "cell_taken"; pile: string; card: Card }
  | { reason: "wrong_count"; count: number; stated: number }
  | { reason: "not_next_home"; card: Card; needed: Card }
  | { reason: "does_not_build"; below: Card; fitting: Card[] }
  | { reason: "no_such_run"; pile: string; count: number }
  | { reason: "highest_only"; rank: string }
  | RunTooLong
  | { reason: "same_pile" | "one_card_home" | "one_card_a_cell" }
  | { reason: "nothing_to_undo" | "already_won" | "game_over" };

export interface RunTooLong {
  reason: "run_too_long";
  limit: number;
  cells: number;
  /** Null in a game where empty columns do not lengthen a run. */
  columns: number | null;
  intoEmptyColumn: boolean;
}

export class IllegalMove extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason);
  }
}

/** The result of an action, or its refusal. */
export function attempt<T>(action: () => T): T | IllegalMove {
  try {
    return action();
  } catch (error) {
    if (error instanceof IllegalMove) return error;
    throw error;
  }
}
