/** @import { GameInfo } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { explain, RequestError } from "../connection/errors.js";
import { cardsHome, isWon } from "../rules/board.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { Game, RESTART, UNDO } from "../rules/game.js";
import { channel } from "../shell/channel.js";
import { sleep } from "../shell/timers.js";
import { Feed, movesCards, RESIGN } from "./feed.js";
import { keepUnsent, lineWithUnsent } from "./unsent.js";

// Enough to fill a slow link, and few enough that a long backlog is no flood.
const MOST_IN_FLIGHT = 24;
const RETRY_MS = 150;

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

  /** @param {GameInfo} game @param {AbortSignal} signal */
  static async open(game, signal) {
    // The session outlasts its page for as long as it has actions to deliver.
    const life = new AbortController();
    const feed = await Feed.follow(game, "resume", life.signal).catch((error) => {
      life.abort();
      throw error;
    });
    const session = new Session(feed);
    const close = () => {
      if (!session.unsent) feed.unwatch();
      session.settled().then(() => life.abort());
    };
    if (signal.aborted) close();
    signal.throwIfAborted();
    signal.addEventListener("abort", close);
    return session;
  }

  /** @param {Feed} feed */
  constructor(feed) {
    this.#feed = feed;
    const line = lineWithUnsent(feed.game.id, feed.actions);
    this.#kept = Boolean(line);
    this.#line =
      line && attempt(() => this.#replay(line)) instanceof Game ? line : [...feed.actions];
    this.played = this.#replay(this.#line);
    feed.onChange(() => this.#reconcile());
    // Those who mount the session get to hear of a correction that is due at once.
    setTimeout(() => this.#reconcile());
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

  /** Whether the player can still act. */
  get live() {
    const ended = isWon(this.board) || this.#line.at(-1) === RESIGN;
    return this.game.status === "playing" && !ended && !this.refusal;
  }

  /** Take a move, undo, restart or resign at once, or throw `IllegalMove`. @param {string} action */
  act(action) {
    if (!this.live) throw new IllegalMove("This game is over");
    this.#line.push(action === RESIGN ? action : this.played.act(action));
    this.#deliver();
  }

  /** Resolves when the server has every action. */
  async settled() {
    const waiting = new AbortController();
    while (this.unsent) await new Promise((resolve) => this.onChange(resolve, waiting.signal));
    waiting.abort();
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

  #reconcile() {
    const stored = this.#feed.actions;
    const fork = stored.findIndex((action, index) => action !== this.#line[index]);
    if (fork < 0) return this.#deliver();
    const overruled = fork < this.seq;
    const cause = stored[fork] === "expire" ? "Time ran out" : "This game was played on elsewhere";
    this.#takeLine([...stored], overruled && `${cause}, so your last moves here were taken back`);
  }

  /** @param {string[]} line @param {string | false} reason */
  #takeLine(line, reason) {
    this.#line = line;
    this.played = this.#replay(line);
    if (reason) this.#startOver(0);
    this.#deliver();
    if (reason) this.#corrections.emit(reason);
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
    const fields = { game: this.game.id, seq };
    const sending =
      action === UNDO || action === RESTART || action === RESIGN
        ? connection.request(action, fields)
        : connection.request("move", { ...fields, move: action });
    const reply = await sending.catch((/** @type {Error} */ error) => error);
    if (round !== this.#round) return;
    if (!(reply instanceof Error)) this.#feed.advance({ ...reply, action });
    else if (reply instanceof RequestError && (reply.isPassing || reply.code === "stale")) {
      this.#startOver(reply.retryMs + RETRY_MS);
    } else
      this.#takeLine(this.#line.slice(0, seq - 1), `The server refused that: ${explain(reply)}`);
  }

  /** Learn what the server has, then send the rest again. @param {number} waitMs */
  async #startOver(waitMs) {
    const round = ++this.#round;
    this.#sent = null;
    await sleep(waitMs);
    await this.#feed.refresh();
    if (round !== this.#round) return;
    this.#sent = 0;
    this.#deliver();
  }
}
