// Actions that the server has not yet acknowledged, kept so that they outlive the tab.

import { keysUnder, load, onSavedByOtherTab, save } from "#storage/kept.ts";

const PREFIX = "unsent.";

export interface Unsent {
  /** How many of the stored actions come before these. */
  after: number;
  actions: string[];
}

export const gamesWithUnsent = () => keysUnder(PREFIX);

export const loadUnsent = (game: string) => load<Unsent>(PREFIX + game);

export const saveUnsent = (game: string, unsent: Unsent | null) => save(PREFIX + game, unsent);

export const onUnsentFromOtherTab = (game: string, handler: () => void, signal: AbortSignal) =>
  onSavedByOtherTab(PREFIX + game, handler, signal);

/** The whole line that was being played, or null if these actions do not follow the stored ones. */
export function lineWithUnsent(unsent: Unsent | null, stored: string[]) {
  if (!Array.isArray(unsent?.actions) || !(unsent.after <= stored.length)) return null;
  return [...stored.slice(0, unsent.after), ...unsent.actions.map(String)];
}
