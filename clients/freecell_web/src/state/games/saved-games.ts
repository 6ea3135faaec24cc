// The games that this browser can open with no server: copies of those in progress there, and
// those that were begun here.

import { signal } from "@preact/signals";
import { connection } from "#connection/connection.ts";
import { keysUnder, load, onSavedByOtherTab, save } from "#storage/kept.ts";
import type { StoredGame } from "./feed.ts";

export interface SavedGame extends StoredGame {
  /** Only a game that was begun offline has these: the milliseconds before each action. */
  pauses?: number[];
  /** Such a game's id on the server, once it has been sent. */
  sentAs?: string;
}

const PREFIX = "game.";
const MOST_COPIES = 20;

const revision = signal(0);
const changed = () => {
  revision.value = revision.peek() + 1;
};
addEventListener("storage", changed);

export function savedGame(id: string) {
  const saved = load<SavedGame>(PREFIX + id);
  return saved?.pauses || saved?.game?.player === connection.player.peek()?.id ? saved : null;
}

/** The latest first. Whatever reads them follows their changes, in any tab. */
export function savedGames() {
  revision.value;
  return newestFirst(keysUnder(PREFIX).map(savedGame));
}

export function saveGame(saved: SavedGame) {
  const key = PREFIX + saved.game.id;
  if (!load(key)) makeRoom();
  save(key, saved);
  changed();
}

export function forgetGame(id: string) {
  save(PREFIX + id, null);
  changed();
}

export const forgetSavedGames = () => keysUnder(PREFIX).forEach(forgetGame);

export const onGameFromOtherTab = (id: string, handler: () => void, life: AbortSignal) =>
  onSavedByOtherTab(PREFIX + id, handler, life);

/** A game with moves that the server has yet to hear of is never dropped. */
function makeRoom() {
  const all = newestFirst(keysUnder(PREFIX).map((id) => load<SavedGame>(PREFIX + id)));
  const spare = all.filter(({ game, pauses, sentAs }) => !pauses || sentAs || !game.moves);
  for (const { game } of spare.slice(MOST_COPIES - 1)) forgetGame(game.id);
}

const newestFirst = (games: (SavedGame | null)[]) =>
  games
    .flatMap((saved) => (saved?.game ? [saved] : []))
    .sort((one, other) => other.game.started_ms - one.game.started_ms);
