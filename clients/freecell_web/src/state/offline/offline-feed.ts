import { connection } from "#connection/connection.ts";
import { refusal } from "#connection/errors.ts";
import { playOut, RESIGN } from "#state/games/actions.ts";
import { GameFeed } from "#state/games/feed.ts";
import { gameAfter } from "#state/games/game-after.ts";
import {
  onGameFromOtherTab,
  type SavedGame,
  savedGame,
  saveGame,
} from "#state/games/saved-games.ts";
import { t } from "#words";
import { sendOfflineGames } from "./sending.ts";

// So that the whole game fits in one request.
const MOST_ACTIONS = 2000;

/** A game that was begun offline. The browser's storage does the server's part until it is over. */
export class OfflineFeed extends GameFeed {
  /** For when another tab has cleared the stored game away. */
  #last: SavedGame;

  constructor(saved: SavedGame, life: AbortSignal) {
    super(saved.game, "resume", life);
    this.#last = saved;
    this.refresh();
    onGameFromOtherTab(saved.game.id, () => this.refresh(), life);
  }

  get #saved() {
    return savedGame(this.#last.game.id) ?? this.#last;
  }

  override async refresh() {
    const { game, start, actions } = this.#saved;
    this.actions = [...actions];
    this.played = playOut(start, actions);
    this.current = true;
    this.update(game);
  }

  override async submit(seq: number, action: string) {
    const saved = this.#saved;
    const { game: before, start, pauses = [] } = saved;
    if (seq !== before.seq + 1 || before.status !== "playing") throw refusal("", "stale");
    if (seq > MOST_ACTIONS && action !== RESIGN) {
      throw refusal(t`An offline game can have at most 2,000 actions. Start a new one`, "limit");
    }
    const actions = [...saved.actions, action];
    const passed = Math.max(
      Math.round(connection.now() - before.started_ms) - before.elapsed_ms,
      0,
    );
    const game = { ...gameAfter(saved, actions), elapsed_ms: before.elapsed_ms + passed };
    this.#last = { game, start, actions, pauses: [...pauses, passed] };
    saveGame(this.#last);
    if (game.status !== "playing") sendOfflineGames();
    return game;
  }

  override unwatch() {
    // The server knows nothing of this game.
  }
}
