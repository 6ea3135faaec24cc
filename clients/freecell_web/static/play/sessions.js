// This tab's games in play. Each has one session, which lasts for as long as a page shows it or it
// has actions to deliver.

/** @import { GameInfo } from "../connection/messages.js" */
/** @import { StoredGame } from "./feed.js" */
import { connection } from "../connection/connection.js";
import { RequestError } from "../connection/errors.js";
import { unlessOffline } from "../connection/reach.js";
import { OfflineFeed } from "../offline/offline-feed.js";
import { forgetGame, savedGame, saveGame } from "../offline/saved-games.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { Feed } from "./feed.js";
import { Session } from "./session.js";
import { gameTitle, inRace } from "./titles.js";
import { keepUnsent } from "./unsent.js";

/**
 * @typedef {object} Entry
 * @property {GameInfo} game As it was when the session began.
 * @property {Promise<Session>} opening
 * @property {Session} [session] Once it is open.
 * @property {number} pages How many show it.
 * @property {AbortController} life
 */

const MOST_REMEMBERED = 10;
const NEWS_MS = 10_000;

/** @type {Map<string, Entry>} */
const entries = new Map();
/** The games that were left last, so that Back opens one without the server. @type {StoredGame[]} */
let remembered = [];

connection.onStatus(() => {
  // The actions of a player who has gone stay stored. After a merge the outbox sends them anew.
  for (const entry of entries.values()) {
    if (!entry.game.terms.offline && entry.game.player !== connection.lastPlayer?.id) end(entry);
  }
});

/** The session of a game, for a page to show. @param {GameInfo} game @param {AbortSignal} signal */
export async function openSession(game, signal) {
  const entry = entries.get(game.id) ?? begin(game);
  entry.pages += 1;
  const leave = () => {
    entry.pages -= 1;
    endWhenDelivered(entry);
  };
  if (signal.aborted) leave();
  else signal.addEventListener("abort", leave);
  const session = await entry.opening;
  signal.throwIfAborted();
  return session;
}

/**
 * A game of the player's as this tab last knew it. Its session opens without the server, which may
 * be out of reach, and then catches up.
 * @param {string} id
 */
export const knownGame = (id) =>
  entries.get(id)?.session?.game ?? (begunOffline(id) ?? rememberedGame(id))?.game;

/** A game as this browser last saved it, for when the server is out of reach. @param {string} id */
export function reopenSaved(id) {
  const saved = savedGame(id);
  if (saved && !knownGame(id)) remembered.unshift(saved);
  return knownGame(id) ?? null;
}

/** One of the player's games, or null if it is gone or another's. @param {string | null | undefined} id @param {AbortSignal} signal */
export async function ownGame(id, signal) {
  if (!id) return null;
  const ask = async () =>
    (await unlessOffline((until) => resume(id, until), signal)) ?? reopenSaved(id);
  return knownGame(id) ?? ask().catch(nullIfRefused);
}

/** Sends a game's unsent actions, whether or not a page shows it. @param {string} id */
export async function deliver(id) {
  const game =
    entries.get(id)?.game ??
    (await resume(id).catch((error) => {
      if (error.code === "not_found") keepUnsent(id, [], 0);
      return nullIfRefused(error);
    }));
  if (game) await endWhenDelivered(entries.get(id) ?? begin(game));
}

/** @param {string} id @param {AbortSignal} [signal] */
const resume = async (id, signal) =>
  (await connection.request("resume", { game: id }, { signal, retry: true })).game;

/** @param {unknown} error */
function nullIfRefused(error) {
  if (error instanceof RequestError) return null;
  throw error;
}

/** @param {string} id */
const rememberedGame = (id) =>
  remembered.find(({ game }) => game.id === id && game.player === connection.lastPlayer?.id);

/** @param {string} id */
function begunOffline(id) {
  const saved = savedGame(id);
  return saved?.pauses ? saved : null;
}

/** @param {GameInfo} game @param {AbortSignal} signal */
async function feedOf(game, signal) {
  const offline = begunOffline(game.id);
  if (offline) return new OfflineFeed(offline, signal);
  const copy = rememberedGame(game.id);
  const feed =
    copy?.game === game ? Feed.reopen(copy, signal) : await Feed.follow(game, "resume", signal);
  const keepCopy = () => {
    const { game, played, actions, refusal } = feed;
    if (!played || refusal || game.status !== "playing") forgetGame(game.id);
    else saveGame({ game, start: played.start, actions });
  };
  // A race's page needs the server, so a copy would be of no use.
  if (!inRace(game)) {
    feed.onChange(keepCopy, signal);
    keepCopy();
  }
  return feed;
}

/** @param {GameInfo} game */
function begin(game) {
  const life = new AbortController();
  const opening = feedOf(game, life.signal).then((feed) => {
    entry.session = new Session(feed, life.signal);
    tellWhileAway(entry, entry.session);
    return entry.session;
  });
  /** @type {Entry} */
  const entry = { game, opening, pages: 0, life };
  entries.set(game.id, entry);
  opening.catch(() => end(entry));
  return entry;
}

/** What becomes of the player's actions while no table shows them. @param {Entry} entry @param {Session} session */
function tellWhileAway(entry, session) {
  const { signal } = entry.life;
  const tell = (/** @type {string} */ news) => {
    const link = h("a", { href: `/game/${entry.game.id}` }, gameTitle(entry.game));
    if (!entry.pages) toast([link, `: ${news}.`], { ms: NEWS_MS });
  };
  let awaited = session.unsent > 0;
  session.onCorrection(tell, signal);
  session.onChange(() => {
    const { status, terms } = session.game;
    if (awaited && status === "won" && !terms.offline) tell("Your win has been sent");
    awaited = session.unsent > 0;
  }, signal);
}

/** @param {Entry} entry */
async function endWhenDelivered(entry) {
  const session = await entry.opening.catch(() => null);
  await session?.settled();
  if (!session || entry.pages || entry.life.signal.aborted) return;
  const others = remembered.filter(({ game }) => game.id !== entry.game.id);
  remembered = session.refusal ? others : [session.leave(), ...others].slice(0, MOST_REMEMBERED);
  end(entry);
}

/** @param {Entry} entry */
function end(entry) {
  entry.life.abort();
  if (entries.get(entry.game.id) === entry) entries.delete(entry.game.id);
}
