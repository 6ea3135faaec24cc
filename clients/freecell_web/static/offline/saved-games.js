// The games that this browser can open with no server: copies of those in progress there, and
// those that were begun here.

/** @import { StoredGame } from "../play/feed.js" */
import { connection } from "../connection/connection.js";
import { keysUnder, load, save } from "../shell/storage.js";

/**
 * @typedef {StoredGame & {pauses?: number[], sentAs?: string}} SavedGame
 *   One begun offline has the milliseconds before each action, and in the end its id on the server.
 */

const PREFIX = "game.";
const MOST_COPIES = 20;

/** @param {string} id @returns {SavedGame | null} */
export function savedGame(id) {
  const saved = load(PREFIX + id);
  return saved?.pauses || saved?.game?.player === connection.lastPlayer?.id ? saved : null;
}

/** The latest first. */
export const savedGames = () => newestFirst(keysUnder(PREFIX).map(savedGame));

/** @param {SavedGame} saved */
export function saveGame(saved) {
  const key = PREFIX + saved.game.id;
  if (!load(key)) makeRoom();
  save(key, saved);
}

/** @param {string} id */
export const forgetGame = (id) => save(PREFIX + id, null);

export const forgetSavedGames = () => keysUnder(PREFIX).forEach(forgetGame);

/** A game with moves that the server has yet to hear of is never dropped. */
function makeRoom() {
  const all = newestFirst(keysUnder(PREFIX).map((id) => load(PREFIX + id)));
  const spare = all.filter(({ game, pauses, sentAs }) => !pauses || sentAs || !game.moves);
  for (const { game } of spare.slice(MOST_COPIES - 1)) forgetGame(game.id);
}

/** @param {(SavedGame | null)[]} games */
const newestFirst = (games) =>
  games
    .flatMap((saved) => (saved?.game ? [saved] : []))
    .sort((one, other) => other.game.started_ms - one.game.started_ms);
