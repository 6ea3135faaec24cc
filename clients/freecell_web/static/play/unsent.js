// Actions that the server has not yet acknowledged, kept so that they outlive the tab.

import { keysUnder, load, save } from "../shell/storage.js";

const PREFIX = "unsent.";

export const gamesWithUnsent = () => keysUnder(PREFIX);

/** @param {string} game @param {string[]} line Every action of the game. @param {number} stored How many the server has. */
export function keepUnsent(game, line, stored) {
  save(PREFIX + game, line.length > stored ? { after: stored, actions: line.slice(stored) } : null);
}

/** @param {string} game */
export const hasUnsent = (game) => load(PREFIX + game) !== null;

/** The line that was being played when the page closed, or null. @param {string} game @param {string[]} stored */
export function lineWithUnsent(game, stored) {
  const { after, actions } = load(PREFIX + game) ?? {};
  if (!Array.isArray(actions) || !(after <= stored.length)) return null;
  return [...stored.slice(0, after), ...actions.map(String)];
}
