// This tab's games in play. Each has one session, which lasts for as long as a page shows it or it
// has actions to deliver.

import { connection } from "#connection/connection.ts";
import { isRefusal, RequestError } from "#connection/errors.ts";
import { unlessOffline } from "#connection/reach.ts";
import { effectUntil } from "#connection/timers.ts";
import type { GameInfo } from "#messages";
import { isMe } from "#state/me.ts";
import { toast } from "#ui/toast.tsx";
import { Trans, t } from "#words";
import { GameFeed, type StoredGame } from "./feed.ts";
import { forgetGame, savedGame, saveGame } from "./saved-games.ts";
import { Session } from "./session.ts";
import { gameTitle, inRace } from "./titles.ts";
import { saveUnsent } from "./unsent.ts";

interface Entry {
  /** As it was when the session began. */
  game: GameInfo;
  opening: Promise<Session>;
  /** Once it is open. */
  session?: Session;
  /** How many show it. */
  pages: number;
  life: AbortController;
}

const MOST_REMEMBERED = 10;
const NEWS_MS = 10_000;

const entries = new Map<string, Entry>();
/** The games that were left last, so that Back opens one without the server. */
let remembered: StoredGame[] = [];

connection.player.subscribe((player) => {
  // The actions of a player who has gone stay stored. After a merge the outbox sends them anew.
  for (const entry of entries.values()) {
    if (!entry.game.terms.offline && entry.game.player !== player?.id) end(entry);
  }
});

/** The session of a game, for a page to show. */
export async function openSession(game: GameInfo, signal: AbortSignal) {
  const entry = entries.get(game.id) ?? begin(game);
  entry.pages += 1;
  signal.addEventListener("abort", () => {
    entry.pages -= 1;
    endWhenDelivered(entry);
  });
  return entry.opening;
}

/**
 * A game of the player's as this tab last knew it. Its session opens without the server, which may
 * be out of reach, and then catches up.
 */
export const knownGame = (id: string) =>
  entries.get(id)?.session?.game ?? (begunOffline(id) ?? rememberedGame(id))?.game;

/** One of the player's games, or null if it is gone or another's. */
export async function ownGame(id: string | null | undefined, signal: AbortSignal) {
  if (!id) return null;
  const ask = async () =>
    (await unlessOffline((until) => resume(id, until), signal)) ?? reopenSaved(id);
  return knownGame(id) ?? ask().catch(nullIfRefused);
}

/** Sends a game's unsent actions, whether or not a page shows it. */
export async function deliver(id: string) {
  const game =
    entries.get(id)?.game ??
    begunOffline(id)?.game ??
    (await resume(id).catch((error) => {
      if (isRefusal(error, "not_found")) saveUnsent(id, null);
      return nullIfRefused(error);
    }));
  if (game) await endWhenDelivered(entries.get(id) ?? begin(game));
}

/** A game as this browser last saved it, for when the server is out of reach. */
function reopenSaved(id: string) {
  const saved = savedGame(id);
  if (saved && !knownGame(id)) remembered.unshift(saved);
  return knownGame(id) ?? null;
}

const resume = async (id: string, signal?: AbortSignal) =>
  (await connection.request("resume", { game: id }, { signal, retry: true })).game;

function nullIfRefused(error: unknown) {
  if (error instanceof RequestError) return null;
  throw error;
}

const rememberedGame = (id: string) =>
  remembered.find(({ game }) => game.id === id && isMe(game.player));

function begunOffline(id: string) {
  const saved = savedGame(id);
  return saved?.pauses ? saved : null;
}

async function feedOf(game: GameInfo, life: AbortSignal) {
  const offline = begunOffline(game.id);
  if (offline) {
    const { OfflineFeed } = await import("#state/offline/offline-feed.ts");
    return new OfflineFeed(offline, life);
  }
  const copy = rememberedGame(game.id);
  // A page may hold on to a snapshot from before the game was last left.
  const feed =
    copy && (copy.game === game || copy.game.seq >= game.seq)
      ? GameFeed.reopen(copy, life)
      : await GameFeed.follow(game, "resume", life);
  const keepCopy = () => {
    const { game, played, actions, refusal } = feed;
    if (!played || refusal || game.status !== "playing") forgetGame(game.id);
    else saveGame({ game, start: played.start, actions });
  };
  // A race's page needs the server, so a copy would be of no use.
  if (!inRace(game)) {
    feed.onChange(keepCopy, life);
    keepCopy();
  }
  return feed;
}

function begin(game: GameInfo) {
  const life = new AbortController();
  const opening = feedOf(game, life.signal).then((feed) => {
    entry.session = new Session(feed, life.signal);
    tellWhileAway(entry, entry.session);
    return entry.session;
  });
  const entry: Entry = { game, opening, pages: 0, life };
  entries.set(game.id, entry);
  opening.catch(() => end(entry));
  return entry;
}

/** What becomes of the player's actions while no table shows them. */
function tellWhileAway(entry: Entry, session: Session) {
  const { signal } = entry.life;
  const tell = (news: string) => {
    if (entry.pages) return;
    const title = gameTitle(entry.game);
    const words = (
      <Trans>
        <a href={`/game/${entry.game.id}`}>{title}</a>: {news}.
      </Trans>
    );
    toast(words, { ms: NEWS_MS });
  };
  let awaited = false;
  session.onCorrection(tell, signal);
  effectUntil(signal, () => {
    const { status, terms } = session.game;
    if (awaited && status === "won" && !terms.offline) tell(t`Your win has been sent`);
    awaited = session.unsent > 0;
  });
}

async function endWhenDelivered(entry: Entry) {
  const session = await entry.opening.catch(() => null);
  await session?.settled();
  if (!session || entry.pages || entry.life.signal.aborted) return;
  const others = remembered.filter(({ game }) => game.id !== entry.game.id);
  remembered = session.refusal ? others : [session.leave(), ...others].slice(0, MOST_REMEMBERED);
  end(entry);
}

function end(entry: Entry) {
  entry.life.abort();
  if (entries.get(entry.game.id) === entry) entries.delete(entry.game.id);
}
