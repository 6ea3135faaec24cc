/** @import { GameInfo, Requests, TournamentInfo, TournamentSnapshot } from "../connection/messages.js" */
/** @import { RequestAnsweredBy } from "../connection/connection.js" */
/** @import { Channel } from "../shell/channel.js" */
import { connection } from "../connection/connection.js";
import { subscribe } from "../connection/subscribe.js";
import { tournamentOf } from "../play/titles.js";
import { channel } from "../shell/channel.js";

/** A tournament as the server tells of it, across lost connections. */
export class FollowedTournament {
  /** Set before `follow` returns. @type {TournamentInfo} */
  info = /** @type {any} */ (null);
  /** The entrant's latest game that this page has been given. @type {GameInfo | null} */
  game = null;
  /** @type {Channel<null>} */
  #changes = channel();
  #signal;

  /** A page that never `plays` is dealt no cards. @param {string} id @param {AbortSignal} signal */
  static async follow(id, signal, { plays = true } = {}) {
    const followed = new FollowedTournament(id, signal);
    await subscribe(
      {
        start: ["tournament.watch", { tournament: id, plays }],
        stop: ["tournament.unwatch", { tournament: id }],
        event: "tournament",
        isOwn: ({ tournament }) => tournament.id === id,
      },
      ({ tournament }) => followed.#adopt(tournament),
      signal,
    );
    return followed;
  }

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    this.id = id;
    this.#signal = signal;
    connection.on("game", ({ game }) => this.#take(game), signal);
  }

  /** The visitor's row in the standings, if they have one. */
  get me() {
    return this.info.standings.find(({ player }) => player === connection.player?.id);
  }

  get isEntrant() {
    return this.me?.withdrawn === false;
  }

  get isFinished() {
    return this.info.state === "finished";
  }

  /** The id of the visitor's game whose clock runs. */
  get unfinishedGame() {
    return this.me?.results.find((result) => result?.status === "playing")?.game;
  }

  /** Calls `show` now, and after each change. @param {() => void} show @param {AbortSignal} signal */
  watch(show, signal) {
    this.#changes.on(show, signal);
    show();
  }

  /**
   * Send a request that is answered with the tournament.
   * @template {RequestAnsweredBy<TournamentSnapshot>} Type
   * @param {Type} type
   * @param {Omit<Requests[Type], "tournament">} [fields]
   */
  async change(type, fields) {
    this.#adopt((await this.ask(type, fields)).tournament);
  }

  /** Begin the next deal of an any-time tournament. */
  async play() {
    this.#take((await this.ask("tournament.play")).game);
  }

  /** Unlike `play`, this never begins a deal, even if the game has just ended. @param {string} game */
  async resume(game) {
    const options = { signal: this.#signal, retry: true };
    this.#take((await connection.request("resume", { game }, options)).game);
  }

  /**
   * Send a request about this tournament that is safe to repeat.
   * @template {keyof Requests} Type
   * @param {Type} type
   * @param {Omit<Requests[Type], "tournament">} [fields]
   */
  ask(type, fields) {
    const request = /** @type {Requests[Type]} */ ({ tournament: this.id, ...fields });
    return connection.send([type, request], { signal: this.#signal, retry: true });
  }

  /** @param {TournamentInfo} info */
  #adopt(info) {
    this.info = info;
    this.#changes.emit(null);
  }

  /** @param {GameInfo} game */
  #take(game) {
    const isOwn = tournamentOf(game)?.id === this.id && game.player === connection.player?.id;
    if (!isOwn || game.status !== "playing" || game.id === this.game?.id) return;
    this.game = game;
    this.#changes.emit(null);
  }
}
