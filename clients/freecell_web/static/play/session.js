/** @import { Feed, StoredGame } from "./feed.js" */
import { explain, RequestError } from "../connection/errors.js";
import { cardsHome, isWon } from "../rules/board.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { Game } from "../rules/game.js";
import { channel } from "../shell/channel.js";
import { sleep } from "../shell/timers.js";
import { movesCards, RESIGN } from "./feed.js";
import { reconcile } from "./reconcile.js";
import { hasUnsent, keepUnsent, lineWithUnsent } from "./unsent.js";

/** @typedef {{seq: number, message: string}} Refusal */

// Enough to fill a slow link, and few enough that a long backlog is no flood.
const MOST_IN_FLIGHT = 24;
const RETRY_MS = 150;

/** @type {Record<string, string>} */
const CAUSES = {
  expired: "Time ran out",
  resigned: "This game had been given up",
  won: "This game was won elsewhere",
  played_on: "This game was played on elsewhere",
};

/**
 * A game in play. The player's line of actions runs ahead of what the server has stored; what lies
 * beyond is sent until it is stored too, and where the two differ the server's line wins.
 */
export class Session {
  #changes = channel();
  onChange = this.#changes.on;
  #corrections = channel();
  /** The table has gone back to the server's position, for the reason given. */
  onCorrection = this.#corrections.on;

  /** @type {string[]} */
  #line;
  /** The `seq` last sent; null from a failure until the game has been read again. @type {number | null} */
  #sent = 0;
  /** Counts failures, so that the replies to what was sent before one are passed over. */
  #round = 0;
  #kept = false;
  #feed;
  #signal;
  #opened;

  /** @param {Feed} feed @param {AbortSignal} signal Ends the session. What is unsent stays stored. */
  constructor(feed, signal) {
    this.#feed = feed;
    this.#signal = signal;
    const line = lineWithUnsent(feed.game.id, feed.actions);
    this.#kept = hasUnsent(feed.game.id);
    this.#line =
      line && attempt(() => this.#replay(line)) instanceof Game ? line : [...feed.actions];
    this.played = this.#replay(this.#line);
    feed.onChange(() => this.#reconcile(), signal);
    signal.addEventListener("abort", () => this.#changes.emit(null));
    // Those who mount the session get to hear of a correction that is due at once.
    this.#opened = sleep(0).then(() => this.#reconcile());
  }

  /** The game as the server has stored it. */
  get game() {
    return this.#feed.game;
  }

  get board() {
    return this.played.board;
  }

  get moves() {
    return this.played.moves;
  }

  get home() {
    return cardsHome(this.board);
  }

  get elapsedMs() {
    return this.#feed.elapsedMs;
  }

  get refusal() {
    return this.#feed.refusal;
  }

  /** The number of the player's last action, stored or not. */
  get seq() {
    return this.#line.length;
  }

  /** How many actions the server has yet to acknowledge. */
  get unsent() {
    return this.refusal ? 0 : Math.max(this.seq - this.game.seq, 0);
  }

  /** Whether the player has given up, even if the server has yet to hear of it. */
  get resigned() {
    return this.#line.at(-1) === RESIGN;
  }

  /** Whether the player can still act. */
  get live() {
    const ended = isWon(this.board) || this.resigned;
    return this.game.status === "playing" && !ended && !this.refusal;
  }

  /** Take a move, undo, restart or resign at once, or throw `IllegalMove`. @param {string} action */
  act(action) {
    if (!this.live) throw new IllegalMove("This game is over");
    this.#line.push(action === RESIGN ? action : this.played.act(action));
    this.#deliver();
  }

  /** Resolves when the server has every action, or the session has ended. */
  async settled() {
    await this.#opened;
    const waiting = new AbortController();
    while (this.unsent && !this.#signal.aborted)
      await new Promise((resolve) => this.onChange(resolve, waiting.signal));
    waiting.abort();
  }

  /** Stop the game's events, and give what a later session can start from. @returns {StoredGame} */
  leave() {
    this.#feed.unwatch();
    return { game: this.game, start: this.played.start, actions: this.#feed.actions };
  }

  /** @param {boolean} ranked As a reply of the server gave it. */
  setRanked(ranked) {
    if (ranked !== this.game.ranked) this.#feed.update({ ranked });
  }

  /** @param {string[]} line */
  #replay(line) {
    const { start } = /** @type {Game} */ (this.#feed.played);
    return new Game(start, line.filter(movesCards));
  }

  /** @param {Refusal} [refusal] */
  #reconcile(refusal) {
    if (this.#signal.aborted) return;
    const { actions, game } = this.#feed;
    const { line, dropped, cause } = reconcile(
      this.#line,
      actions,
      game.status,
      refusal?.seq ?? null,
    );
    if (dropped.length || line.length > this.seq) this.played = this.#replay(line);
    this.#line = line;
    if (cause) this.#startOver(0);
    this.#deliver();
    if (cause === "refused") this.#corrections.emit(`The server refused that: ${refusal?.message}`);
    else if (cause)
      this.#corrections.emit(
        `${CAUSES[cause] ?? "This game is over"}, so your last moves here were taken back`,
      );
  }

  #deliver() {
    const { id, seq } = this.game;
    // Another tab's unsent actions share the place, so only one's own are cleared from it.
    if (this.unsent || this.#kept) keepUnsent(id, this.#line, this.seq - this.unsent);
    this.#kept = this.unsent > 0;
    if (this.#sent !== null && this.#feed.current && this.unsent) {
      const last = Math.min(this.seq, seq + MOST_IN_FLIGHT);
      for (let next = Math.max(this.#sent, seq) + 1; next <= last; next += 1) this.#send(next);
      this.#sent = last;
    }
    this.#changes.emit(null);
  }

  /** @param {number} seq */
  async #send(seq) {
    const round = this.#round;
    const action = this.#line[seq - 1];
    const reply = await this.#feed.submit(seq, action).catch((/** @type {Error} */ error) => error);
    if (round !== this.#round || this.#signal.aborted) return;
    if (!(reply instanceof Error)) this.#feed.advance({ ...reply, action });
    else if (reply instanceof RequestError && (reply.isPassing || reply.code === "stale")) {
      this.#startOver(reply.retryMs + RETRY_MS);
    } else this.#startOver(0, { seq, message: explain(reply) });
  }

  /** Learn what the server has, then send the rest again. @param {number} waitMs @param {Refusal} [refusal] */
  async #startOver(waitMs, refusal) {
    const round = ++this.#round;
    this.#sent = null;
    await sleep(waitMs);
    if (this.#signal.aborted) return;
    await this.#feed.refresh();
    if (round !== this.#round) return;
    this.#sent = 0;
    this.#reconcile(refusal);
  }
}
