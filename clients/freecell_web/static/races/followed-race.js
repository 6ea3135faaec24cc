/** @import { GameInfo, RaceInfo, RaceSnapshot, Reaction, Requests } from "../connection/messages.js" */
/** @import { RequestAnsweredBy } from "../connection/connection.js" */
/** @import { Channel } from "../shell/channel.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { channel } from "../shell/channel.js";
import { navigate } from "../shell/router.js";

/** A race as the server tells of it, across lost connections. A hidden page is not ready. */
export class FollowedRace {
  /** Set before `follow` returns. @type {RaceInfo} */
  info = /** @type {any} */ (null);
  /** The racer's own game, once it has been dealt. @type {GameInfo | null} */
  game = null;
  /** Why the race can be followed no longer, if it cannot. */
  refusal = "";
  /** @type {Channel<null>} */
  #changes = channel();
  /** What the server takes this connection to be; null for a watcher. @type {boolean | null} */
  #ready = null;
  #plays = true;
  #signal;

  /** A page that never `plays` is never ready. @param {string} id @param {AbortSignal} signal */
  static async follow(id, signal, { plays = true } = {}) {
    const race = new FollowedRace(id, signal);
    race.#plays = plays;
    await race.#enter("race.watch");
    return race;
  }

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    this.id = id;
    this.#signal = signal;
    connection.on("race", ({ race }) => race.id === id && this.#adopt(race), signal);
    connection.on("game", ({ game }) => this.#take(game), signal);
    connection.on("race.closed", ({ race, message }) => race === id && this.#end(message), signal);
    connection.onReconnect(
      () => this.#enter("race.watch").catch((error) => this.#end(explain(error))),
      signal,
    );
    document.addEventListener("visibilitychange", () => this.#tellReadiness(), { signal });
    signal.addEventListener("abort", () => {
      if (connection.status === "online") {
        connection.request("race.unwatch", { race: id }).catch(explain);
      }
    });
  }

  /** The visitor's entry among the racers, unless they only watch. */
  get me() {
    return this.info.racers.find((racer) => racer.player === connection.player?.id);
  }

  get isRemoved() {
    return this.info.removed.some(({ player }) => player === connection.player?.id);
  }

  get isHost() {
    return this.info.host === connection.player?.id;
  }

  get hasBegun() {
    return this.info.state !== "waiting" && this.info.state !== "countdown";
  }

  get isFinished() {
    return this.info.state === "finished";
  }

  /** Calls `show` now, and after each change. @param {() => void} show @param {AbortSignal} signal */
  watch(show, signal) {
    this.#changes.on(show, signal);
    show();
  }

  join() {
    return this.#enter("race.join");
  }

  /**
   * Send a request that is answered with the race.
   * @template {RequestAnsweredBy<RaceSnapshot>} Type
   * @param {Type} type
   * @param {Omit<Requests[Type], "race">} [fields]
   */
  async change(type, fields) {
    this.#adopt((await this.ask(type, fields)).race);
  }

  /** @param {Requests["race.react"]["reaction"]} reaction */
  react(reaction) {
    return connection.request("race.react", { race: this.id, reaction });
  }

  /** @param {(reaction: Reaction) => void} handler @param {AbortSignal} signal */
  onReaction(handler, signal) {
    connection.on(
      "race.reactions",
      (event) => event.race === this.id && event.reactions.forEach(handler),
      signal,
    );
  }

  async rematch() {
    navigate(`/race/${(await this.ask("race.rematch")).race.id}`);
  }

  /**
   * Send a request about this race that is safe to repeat.
   * @template {keyof Requests} Type
   * @param {Type} type
   * @param {Omit<Requests[Type], "race">} [fields]
   */
  ask(type, fields) {
    const options = { signal: this.#signal, retry: true };
    const request = /** @type {Requests[Type]} */ ({ race: this.id, ...fields });
    return connection.send([type, request], options);
  }

  /** @param {"race.watch" | "race.join"} type */
  async #enter(type) {
    this.info = (await this.ask(type)).race;
    this.#ready = this.me ? true : null;
    this.#adopt(this.info);
  }

  /** @param {RaceInfo} info */
  #adopt(info) {
    this.info = info;
    this.#tellReadiness();
    this.#changes.emit(null);
  }

  #tellReadiness() {
    const ready = this.#plays && !document.hidden;
    if (!this.info || !this.me || this.#ready === ready) return;
    this.#ready = ready;
    this.change("race.ready", { ready: this.#ready }).catch(explain);
  }

  /** @param {GameInfo} game */
  #take(game) {
    if (game.race !== this.id || game.player !== connection.player?.id) return;
    this.game = game;
    this.#changes.emit(null);
  }

  /** @param {string} refusal */
  #end(refusal) {
    this.refusal = refusal;
    this.#changes.emit(null);
  }
}
