/** @import { SavedGame } from "./saved-games.js" */
import { connection } from "../connection/connection.js";
import { RequestError } from "../connection/errors.js";
import { Feed, movesCards, RESIGN } from "../play/feed.js";
import { cardsHome, isWon } from "../rules/board.js";
import { Game } from "../rules/game.js";
import { solved } from "../rules/progress.js";
import { savedGame, saveGame } from "./saved-games.js";
import { sendOfflineGames } from "./sending.js";

// So that the whole game fits in one request.
const MOST_ACTIONS = 2000;

/** A game that was begun offline. The browser's storage does the server's part until it is over. */
export class OfflineFeed extends Feed {
  /** What is stored, which runs ahead of the feed for a moment after each action. */
  #saved;
  #stored;

  /** @param {SavedGame} saved @param {AbortSignal} signal */
  constructor(saved, signal) {
    super(saved.game, "resume", signal);
    this.#saved = saved;
    this.#stored = new Game(saved.start);
    this.refresh();
  }

  async refresh() {
    this.#saved = savedGame(this.game.id) ?? this.#saved;
    const { game, start, actions } = this.#saved;
    this.#stored = new Game(start, actions.filter(movesCards));
    this.actions = [...actions];
    this.played = new Game(start, actions.filter(movesCards));
    this.current = true;
    this.update(game);
  }

  /** @param {number} seq @param {string} action */
  async submit(seq, action) {
    const { game: before, start, actions, pauses = [] } = this.#saved;
    if (seq !== before.seq + 1 || (savedGame(before.id)?.game ?? before).seq !== before.seq) {
      throw new RequestError({ code: "stale", message: "This game went on in another tab" });
    }
    if (seq > MOST_ACTIONS && action !== RESIGN) {
      const message = "An offline game can have at most 2,000 actions. Start a new one";
      throw new RequestError({ code: "limit", message });
    }
    if (movesCards(action)) this.#stored.act(action);
    const { board, moves } = this.#stored;
    const game = {
      ...before,
      seq,
      status: action === RESIGN ? "resigned" : isWon(board) ? "won" : "playing",
      moves,
      home: cardsHome(board),
      solved: solved(start, board),
      elapsed_ms: Math.max(Math.round(connection.now() - before.started_ms), before.elapsed_ms),
    };
    const pause = game.elapsed_ms - before.elapsed_ms;
    this.#saved = { game, start, actions: [...actions, action], pauses: [...pauses, pause] };
    saveGame(this.#saved);
    if (game.status !== "playing") sendOfflineGames();
    return game;
  }

  unwatch() {
    // The server knows nothing of this game.
  }
}
