/** An action that the rules do not allow. The message is written for a player. */
export class IllegalMove extends Error {}

/**
 * The result of an action, or its refusal.
 * @template T
 * @param {() => T} action
 * @returns {T | IllegalMove}
 */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof IllegalMove) return error;
    throw error;
  }
}
