// Actions that the server has not yet acknowledged, kept so that they outlive a reload.

import { load, save } from "../shell/storage.js";

/** @param {string} game */
const keyOf = (game) => `unsent.${game}`;

/** @param {string} game @param {string[]} line Every action of the game. @param {number} stored How many the server has. */
export function keepUnsent(game, line, stored) {
  save(keyOf(game), line.length > stored ? { after: stored, actions: line.slice(stored) } : null);
}

/** The line that was being played when the page closed, or null. @param {string} game @param {string[]} stored */
export function lineWithUnsent(game, stored) {
  const { after, actions } = load(keyOf(game)) ?? {};
  if (!Array.isArray(actions) || !(after <= stored.length)) return null;
  return [...stored.slice(0, after), ...actions.map(String)];
}
