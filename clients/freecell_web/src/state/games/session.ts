import { signal } from "@preact/signals";
import { channel } from "#connection/channel.ts";
import { explain, RequestError } from "#connection/errors.ts";
import { sleep, until } from "#connection/timers.ts";
import { isWon } from "#rules/board.ts";
import { attempt, IllegalMove } from "#rules/errors.ts";
import type { Game } from "#rules/game.ts";
import { afterPaint } from "#table/paint.ts";
import { t } from "#words";
import { movesCards, PAUSE, playOut, RESIGN } from "./actions.ts";
import type { GameFeed, StoredGame } from "./feed.ts";
import { type Cause, reconcile } from "./reconcile.ts";
import { lineWithUnsent, loadUnsent, onUnsentFromOtherTab, saveUnsent } from "./unsent.ts";

interface Refused {
  seq: number;
  message: string;
}

// Enough to fill a slow link, and few enough that a long backlog is no flood.
const MOST_IN_FLIGHT = 24;
const RETRY_MS = 150;

/**
 * A game in play. The player's line of actions runs ahead of what the server has stored; what lies
 * beyond is sent until it is stored too, and where the two differ the server's line wins. Whatever
 * reads a session is drawn again when it changes.
 */
export class Session {
  #corrections = channel<string>();
  /** The table has gone back to the server's position, for the reason given. */
  onCorrection = this.#corrections.on;

  #line: string[];
  #played: Game;
  #revision = signal(0);
  /** The `seq` last sent; null from a failure until the game has been read again. */
  #sent: number | null = 0;
  /** Counts failures, so that the replies to what was sent before one are passed over. */
  #round = 0;
  /** The unsent actions in storage when this session last read it, to notice another tab's. */
  #seenInStorage = "null";
  #opened: Promise<void>;

  /** @param life Ends the session. What is unsent stays stored. */
  constructor(
    private readonly feed: GameFeed,
    private readonly life: AbortSignal,
  ) {
    this.#line = [...feed.actions];
    this.#played = this.#playOut(this.#line);
    this.#takeUpStored();
    feed.onChange(() => this.#reconcile(), life);
    onUnsentFromOtherTab(feed.game.id, () => this.#reconcile(), life);
    life.addEventListener("abort", () => this.#changed());
    // Those who show the session get to hear of a correction that is due at once.
    this.#opened = sleep(0).then(() => this.#reconcile());
  }

  /** The game as the server has stored it. */
  get game() {
    return this.feed.game;
  }

  /** The game as the player has played it. */
  get played() {
    this.#revision.value;
    return this.#played;
  }

  get #actions() {
    this.#revision.value;
    return this.#line;
  }

  get board() {
    return this.played.board;
  }

  get elapsedMs() {
    return this.feed.elapsedMs;
  }

  /** Why the server no longer gives this game, or "". */
  get refusal() {
    return this.game && this.feed.refusal ? explain(this.feed.refusal) : "";
  }

  /** The number of the player's last action, stored or not. */
  get seq() {
    return this.#actions.length;
  }

  /** How many actions the server has yet to acknowledge. */
  get unsent() {
    return this.feed.refusal ? 0 : Math.max(this.seq - this.game.seq, 0);
  }

  /** Whether the player has given up, even if the server has yet to hear of it. */
  get resigned() {
    return this.#actions.at(-1) === RESIGN;
  }

  get paused() {
    return this.live && this.#actions.at(-1) === PAUSE;
  }

  /** Whether the player can still act. */
  get live() {
    const ended = isWon(this.board) || this.resigned;
    return this.game.status === "playing" && !ended && !this.feed.refusal;
  }

  /** Take an action at once, or throw `IllegalMove`. */
  act(action: string) {
    if (!this.live) throw new IllegalMove({ reason: "game_over" });
    this.#line.push(movesCards(action) ? this.#played.act(action) : action);
    // The card goes first, except where the server's clock is to stop.
    if (this.live && movesCards(action)) afterPaint(this.#reconcileSoon);
    else this.#reconcile();
  }

  /** Resolves when the server has every action, or the session has ended. */
  async settled() {
    await this.#opened;
    await until(() => !this.unsent || this.life.aborted);
  }

  /** Stop the game's events, and give what a later session can start from. */
  leave(): StoredGame {
    this.feed.unwatch();
    return { game: this.game, start: this.#played.start, actions: this.feed.actions };
  }

  /** @param ranked As a reply of the server gave it. */
  setRanked(ranked: boolean) {
    if (ranked !== this.game.ranked) this.feed.update({ ranked });
  }

  #changed() {
    this.#revision.value = this.#revision.peek() + 1;
  }

  #playOut(line: string[]) {
    return playOut((this.feed.played as Game).start, line);
  }

  /**
   * All tabs keep a game's unsent actions in one place. Each reads it before it saves or sends, and
   * takes up what another has played, unless that would replace a win with a line that is none. So
   * no tab can erase a win, or play past one.
   */
  #takeUpStored() {
    const unsent = loadUnsent(this.game.id);
    const text = JSON.stringify(unsent);
    if (text === this.#seenInStorage) return;
    const line = lineWithUnsent(unsent, this.feed.actions);
    // The other tab may know of stored actions that this one has yet to hear of.
    if (unsent && !line) return;
    this.#seenInStorage = text;
    if (!line || line.every((action, index) => action === this.#line[index])) return;
    const played = attempt(() => this.#playOut(line));
    if (played instanceof IllegalMove || (isWon(this.#played.board) && !isWon(played.board)))
      return;
    this.#line = line;
    this.#played = played;
  }

  #keepUnsent() {
    const { id, seq } = this.game;
    const stored = loadUnsent(id);
    const unsent = this.unsent ? { after: seq, actions: this.#line.slice(seq) } : null;
    const text = JSON.stringify(unsent);
    const isAhead = JSON.stringify(stored) !== this.#seenInStorage;
    if (text === this.#seenInStorage || (isAhead && this.game.status === "playing")) return;
    saveUnsent(id, unsent);
    this.#seenInStorage = text;
  }

  #reconcileSoon = () => this.#reconcile();

  #reconcile(refused?: Refused) {
    if (this.life.aborted) return;
    this.#takeUpStored();
    const { actions, game } = this.feed;
    const { line, dropped, cause } = reconcile(
      this.#line,
      actions,
      game.status,
      refused?.seq ?? null,
    );
    if (dropped.length || line.length > this.seq) this.#played = this.#playOut(line);
    this.#line = line;
    if (cause) this.#startOver(0);
    this.#keepUnsent();
    this.#sendUnsent();
    this.#changed();
    if (cause) this.#corrections.emit(explainCorrection(cause, refused?.message ?? ""));
  }

  #sendUnsent() {
    if (this.#sent === null || !this.feed.current || !this.unsent) return;
    const { seq } = this.game;
    const last = Math.min(this.seq, seq + MOST_IN_FLIGHT);
    for (let next = Math.max(this.#sent, seq) + 1; next <= last; next += 1) this.#send(next);
    this.#sent = last;
  }

  async #send(seq: number) {
    const round = this.#round;
    const action = this.#line[seq - 1];
    const reply = await this.feed.submit(seq, action).catch((error: Error) => error);
    if (round !== this.#round || this.life.aborted) return;
    if (!(reply instanceof Error)) this.feed.advance({ ...reply, action });
    else if (reply instanceof RequestError && (reply.isPassing || reply.code === "stale")) {
      this.#startOver(reply.retryMs + RETRY_MS);
    } else this.#startOver(0, { seq, message: explain(reply) });
  }

  /** Learn what the server has, then send the rest again. */
  async #startOver(waitMs: number, refused?: Refused) {
    const round = ++this.#round;
    this.#sent = null;
    await sleep(waitMs);
    if (this.life.aborted) return;
    await this.feed.refresh();
    if (round !== this.#round) return;
    this.#sent = 0;
    this.#reconcile(refused);
  }
}

function explainCorrection(cause: Cause, reason: string) {
  if (cause === "refused") return t`The server refused that: ${reason}`;
  const causes: Record<string, string> = {
    resigned: t`This game had been given up, so your last moves here were taken back`,
    won: t`This game was won elsewhere, so your last moves here were taken back`,
    played_on: t`This game was played on elsewhere, so your last moves here were taken back`,
  };
  return causes[cause] ?? t`This game had ended, so your last moves here were taken back`;
}
