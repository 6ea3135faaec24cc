import { signal } from "@preact/signals";
import { channel } from "#connection/channel.ts";
import { connection } from "#connection/connection.ts";
import { RequestError } from "#connection/errors.ts";
import type { GameInfo } from "#messages";
import { type Board, makeBoard } from "#rules/board.ts";
import { type Game, RESTART, UNDO } from "#rules/game.ts";
import { remote } from "#state/remote.ts";
import { movesCards, PAUSE, playOut, RESIGN, UNPAUSE } from "./actions.ts";

type Progress = Pick<GameInfo, "seq" | "status" | "moves" | "home" | "elapsed_ms" | "paused"> &
  Partial<Pick<GameInfo, "solved" | "timed_out">>;
type Stored = Progress & { action: string | null };

/** What is known to be stored of one's own game, as plain data. */
export interface StoredGame {
  game: GameInfo;
  start: Board;
  actions: string[];
}

/**
 * What the server has stored of a game, kept up to date across gaps and lost connections. Whatever
 * reads `game` is drawn again when any of it changes.
 */
export class GameFeed {
  /** Every stored action; empty for a viewer who may not see the cards. */
  actions: string[] = [];
  /** Those actions played out; null for such a viewer. */
  played: Game | null = null;
  /** False from a break until the server has been asked again. */
  current = false;
  /** Why the server no longer gives this game, if it does not. */
  refusal: unknown = null;

  #game;
  #changes = channel();
  onChange = this.#changes.on;
  /** Events that came while the game was being read. */
  #early: Stored[] = [];
  #reads = 0;
  /** The game's time when the server stopped giving it. */
  #endedAtMs = 0;

  /** Follow a game whose snapshot this connection has just been given. */
  static async follow(game: GameInfo, verb: "resume" | "watch", life: AbortSignal) {
    const feed = new GameFeed(game, verb, life);
    await feed.#read(game);
    return feed;
  }

  /** Go on from what was known, while the server is asked. */
  static reopen({ game, start, actions }: StoredGame, life: AbortSignal) {
    const feed = new GameFeed(game, "resume", life);
    feed.actions = [...actions];
    feed.played = playOut(start, actions);
    feed.refresh();
    return feed;
  }

  /** @param verb How to ask for the game again. */
  constructor(
    game: GameInfo,
    private readonly verb: "resume" | "watch",
    private readonly life: AbortSignal,
  ) {
    const { id } = game;
    this.#game = signal(game);
    connection.onReconnect(() => this.refresh(), life);
    connection.on("played", (event) => event.game === id && this.advance(event), life);
    connection.on("game", (event) => event.game.id === id && this.refresh(event.game), life);
    connection.on(
      "unwatched",
      ({ game, message, message_text: text }) =>
        game === id &&
        this.#end(
          new RequestError({ code: "forbidden", message, reason: text.key, args: text.args }),
        ),
      life,
    );
  }

  get game() {
    return this.#game.value;
  }

  /** The game's time, on the server's clock. It stands once there is no more news of the game. */
  get elapsedMs() {
    if (this.refusal) return this.#endedAtMs;
    const { status, started_ms, elapsed_ms, paused } = this.game;
    if (status !== "playing" || paused) return elapsed_ms;
    return Math.max(connection.now() - started_ms, elapsed_ms);
  }

  /** Read the game afresh, or from a snapshot that has just come. */
  refresh(snapshot?: GameInfo) {
    return this.#read(snapshot).catch((error) => this.#end(error));
  }

  /** Have an action of the player's stored. */
  submit(seq: number, action: string): Promise<Progress> {
    const fields = { game: this.game.id, seq };
    const options = { signal: this.life };
    const verb = ([UNDO, RESTART, RESIGN, PAUSE, UNPAUSE] as const).find((one) => one === action);
    return verb
      ? connection.request(verb, fields, options)
      : connection.request("move", { ...fields, move: action }, options);
  }

  /** Take note of a stored action. */
  advance(event: Stored) {
    const { action, seq, status, moves, home, elapsed_ms, paused } = event;
    const { solved, timed_out } = { ...this.game, ...event }; // an `ack` has neither
    if (!this.current) return void this.#early.push(event);
    if (seq <= this.game.seq) return;
    if (seq > this.game.seq + 1 || !action !== !this.played) return void this.refresh();
    if (action) this.actions.push(action);
    if (action && movesCards(action)) this.played?.act(action);
    const now = { ...this.game, seq, status, moves, home, solved, timed_out, paused, elapsed_ms };
    this.update(
      action === UNPAUSE ? leavingOutPauses(now) : { ...now, ranked: now.ranked && !paused },
    );
  }

  update(fields: Partial<GameInfo>) {
    this.#game.value = { ...this.game, ...fields };
    this.#changes.emit();
  }

  /** Ask the server to send no more of this game. */
  unwatch() {
    unwatch(this.game.id);
  }

  async #read(snapshot?: GameInfo) {
    const read = ++this.#reads;
    const fields = { game: this.#game.peek().id };
    const options = { signal: this.life, retry: true };
    this.current = false;
    const game = snapshot ?? (await connection.request(this.verb, fields, options)).game;
    const log =
      game.board && game.seq
        ? await connection.request("log", fields, options)
        : { start: game.board, actions: [] };
    if (read !== this.#reads) return;

    // The log may be newer than the snapshot; the rest of it comes as events.
    this.actions = log.actions.slice(0, game.seq).map(({ action }) => action);
    this.played = log.start && playOut(makeBoard(game.variant, log.start), this.actions);
    this.current = true;
    this.refusal = null;
    this.update(this.actions.includes(PAUSE) ? leavingOutPauses(game) : game);
    for (const event of this.#early.splice(0)) this.advance(event);
  }

  #end(refusal: unknown) {
    if (this.life.aborted) return;
    this.#endedAtMs = this.elapsedMs;
    this.refusal = refusal;
    this.update({});
  }
}

/** A game that has just come, with its start moved so that the clock can run from it. */
const leavingOutPauses = (game: GameInfo) => ({
  ...game,
  started_ms: connection.now() - game.elapsed_ms,
});

export function unwatch(game: string) {
  if (connection.status.peek() !== "online") return;
  connection.request("unwatch", { game }).catch(() => {});
}

/** Anyone's game, for as long as something shows it. */
export const watchedGame = (id: string) =>
  remote(`watch ${id}`, {
    fixed: true,
    async read(life) {
      life.addEventListener("abort", () => unwatch(id));
      const { game } = await connection.request(
        "watch",
        { game: id },
        { signal: life, retry: true },
      );
      return GameFeed.follow(game, "watch", life);
    },
  });
