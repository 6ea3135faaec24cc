/** @import { GameInfo } from "../connection/messages.js" */
/** @import { Board } from "../rules/board.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { makeBoard } from "../rules/board.js";
import { Game, RESTART, UNDO } from "../rules/game.js";
import { channel } from "../shell/channel.js";

/** @typedef {Pick<GameInfo, "seq" | "status" | "moves" | "home" | "elapsed_ms"> & Partial<Pick<GameInfo, "solved" | "timed_out">>} Progress */

/**
 * What is known to be stored of one's own game, as plain data.
 * @typedef {{game: GameInfo, start: Board, actions: string[]}} StoredGame
 */

export const RESIGN = "resign";
/** Whether an action changes the cards. @param {string} action */
export const movesCards = (action) => action !== RESIGN && action !== "expire";

/** What the server has stored of a game, kept up to date across gaps and lost connections. */
export class Feed {
  /** Every stored action; empty for a viewer who may not see the cards. @type {string[]} */
  actions = [];
  /** Those actions played out; null for such a viewer. @type {Game | null} */
  played = null;
  /** False from a break until the server has been asked again. */
  current = false;
  /** Why the server no longer gives this game, if it does not. */
  refusal = "";

  #changes = channel();
  onChange = this.#changes.on;
  /** Events that came while the game was being read. @type {(Progress & {action: string | null})[]} */
  #early = [];
  #reads = 0;
  /** The game's time when the server stopped giving it. */
  #endedAtMs = 0;
  #verb;
  #signal;

  /**
   * Follow a game whose snapshot this connection has just been given.
   * @param {GameInfo} game
   * @param {"resume" | "watch"} verb How to ask for it again.
   * @param {AbortSignal} signal
   */
  static async follow(game, verb, signal) {
    const feed = new Feed(game, verb, signal);
    await feed.#read(game);
    return feed;
  }

  /** Go on from what was known, while the server is asked. @param {StoredGame} known @param {AbortSignal} signal */
  static reopen({ game, start, actions }, signal) {
    const feed = new Feed(game, "resume", signal);
    feed.actions = [...actions];
    feed.played = new Game(start, actions.filter(movesCards));
    feed.refresh();
    return feed;
  }

  /** @param {GameInfo} game @param {"resume" | "watch"} verb @param {AbortSignal} signal */
  constructor(game, verb, signal) {
    this.game = game;
    this.#verb = verb;
    this.#signal = signal;
    connection.onReconnect(() => this.refresh(), signal);
    connection.on("played", (event) => event.game === game.id && this.advance(event), signal);
    connection.on("game", (event) => event.game.id === game.id && this.refresh(event.game), signal);
    connection.on(
      "unwatched",
      (event) => event.game === game.id && this.#end(event.message),
      signal,
    );
  }

  /** @returns {Board | null} */
  get board() {
    return this.played?.board ?? null;
  }

  get moves() {
    return this.game.moves;
  }

  get home() {
    return this.game.home;
  }

  /** The game's time, on the server's clock. It stands once there is no more news of the game. */
  get elapsedMs() {
    if (this.refusal) return this.#endedAtMs;
    const { status, started_ms, elapsed_ms } = this.game;
    return status === "playing" ? Math.max(connection.now() - started_ms, elapsed_ms) : elapsed_ms;
  }

  /** Read the game afresh. @param {GameInfo} [snapshot] One that has just come. */
  refresh(snapshot) {
    return this.#read(snapshot).catch((error) => this.#end(explain(error)));
  }

  /** Have an action of the player's stored. @param {number} seq @param {string} action @returns {Promise<Progress>} */
  submit(seq, action) {
    const fields = { game: this.game.id, seq };
    const options = { signal: this.#signal };
    return action === UNDO || action === RESTART || action === RESIGN
      ? connection.request(action, fields, options)
      : connection.request("move", { ...fields, move: action }, options);
  }

  /** Take note of a stored action. @param {Progress & {action: string | null}} event */
  advance(event) {
    const { action, seq, status, moves, home, elapsed_ms } = event;
    const { solved, timed_out } = { ...this.game, ...event }; // an `ack` has neither
    if (!this.current) return void this.#early.push(event);
    if (seq <= this.game.seq) return;
    if (seq > this.game.seq + 1 || !action !== !this.played) return void this.refresh();
    if (action) this.actions.push(action);
    if (action && movesCards(action)) this.played?.act(action);
    this.update({ seq, status, moves, home, solved, timed_out, elapsed_ms });
  }

  /** @param {Partial<GameInfo>} fields */
  update(fields) {
    this.game = { ...this.game, ...fields };
    this.#changes.emit(null);
  }

  /** Ask the server to send no more of this game. */
  unwatch() {
    if (connection.status !== "online") return;
    connection.request("unwatch", { game: this.game.id }).catch(() => {});
  }

  /** @param {GameInfo} [snapshot] */
  async #read(snapshot) {
    const read = ++this.#reads;
    const fields = { game: this.game.id };
    const options = { signal: this.#signal, retry: true };
    this.current = false;
    const game = snapshot ?? (await connection.request(this.#verb, fields, options)).game;
    const log =
      game.board && game.seq
        ? await connection.request("log", fields, options)
        : { start: game.board, actions: [] };
    if (read !== this.#reads) return;

    // The log may be newer than the snapshot; the rest of it comes as events.
    this.actions = log.actions.slice(0, game.seq).map(({ action }) => action);
    this.played =
      log.start && new Game(makeBoard(game.variant, log.start), this.actions.filter(movesCards));
    this.current = true;
    this.refusal = "";
    this.update(game);
    for (const event of this.#early.splice(0)) this.advance(event);
  }

  /** @param {string} refusal */
  #end(refusal) {
    this.#endedAtMs = this.elapsedMs;
    this.refusal = refusal;
    this.#changes.emit(null);
  }
}
