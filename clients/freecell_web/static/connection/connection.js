/** @import { Messages, PlayerInfo, Replies, Requests, Welcome } from "./messages.js" */
import { channel } from "../shell/channel.js";
import { load, save } from "../shell/storage.js";
import { sleep } from "../shell/timers.js";
import { RequestError } from "./errors.js";
import { Link } from "./link.js";
import { loadToken, onTokenFromOtherTab, prepareToken, saveToken, tokenOrTurn } from "./token.js";

/** @typedef {"connecting" | "online" | "offline" | "refused"} Status */
/** @template T @typedef {import("../shell/channel.js").Channel<T>} Channel */

/**
 * @typedef {object} RequestOptions
 * @property {AbortSignal} [signal]
 * @property {boolean} [retry] send it again after a passing failure: for what is safe to repeat
 */

/**
 * What follows a request's type. The server refuses fields that it does not know, so they are
 * errors here too, and the fields may be left out only where none is required.
 * @template {keyof Requests} Type
 * @template Fields
 * @typedef {{} extends Requests[Type]
 *   ? [fields?: Fields & NoOthers<Type, Fields>, options?: RequestOptions]
 *   : [fields: Fields & NoOthers<Type, Fields>, options?: RequestOptions]} RequestArguments
 */

/**
 * @template {keyof Requests} Type
 * @template Fields
 * @typedef {Record<Exclude<keyof Fields, Type extends unknown ? keyof Requests[Type] : never>, never>} NoOthers
 */

/**
 * @template Reply
 * @typedef {{[Type in keyof Replies]: Replies[Type] extends Reply ? Type : never}[keyof Replies]} RequestAnsweredBy
 */

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 8000;
/** A player is told of a limit that lasts longer, and not left waiting. */
const LONGEST_RETRY_MS = 60_000;

/** The tab's one connection to the server. It says hello, and mends itself. */
class Connection {
  /** @type {Status} */
  status = "connecting";
  /** Null until the first welcome. @type {PlayerInfo | null} */
  player = null;
  /** The latest welcome message. @type {Welcome | null} */
  welcome = null;

  /** @type {Link | null} */
  #link = null;
  /** @type {RequestError | null} */
  #refusal = null;
  /** @type {Requests["hello"]} */
  #helloFields = {};
  #failures = 0;
  #retryTimer = 0;
  #clockOffset = 0;
  /** @type {Channel<Messages[keyof Messages]>} */
  #events = channel();
  /** @type {Channel<Status>} */
  #statuses = channel();
  /** @type {Channel<PlayerInfo>} */
  #players = channel();
  #reconnections = channel();
  #otherPlayers = channel();
  #signOuts = channel();

  onStatus = this.#statuses.on;
  /** After each welcome, and when the player's details change. */
  onPlayer = this.#players.on;
  /** The same player is back after a break. The server has forgotten what they watched. */
  onReconnect = this.#reconnections.on;
  /** The tab now belongs to another player than before. */
  onOtherPlayer = this.#otherPlayers.on;
  /** The server no longer knew the stored token. */
  onSignedOut = this.#signOuts.on;

  open() {
    const wake = () => {
      if (this.status === "online") this.#link?.probe();
      else if (this.status === "offline" && !this.#link) this.#dial();
    };
    addEventListener("online", wake);
    addEventListener("offline", wake);
    document.addEventListener("visibilitychange", () => document.hidden || wake());
    onTokenFromOtherTab(() => {
      const token = loadToken();
      if (this.status !== "connecting" && token && token !== this.welcome?.token) this.#dial();
    });
    prepareToken();
    this.#dial();
  }

  /**
   * Sends a request as soon as the connection is up, and resolves with its reply.
   * @template {keyof Requests} Type
   * @template {Requests[Type]} Fields
   * @param {Type} type
   * @param {RequestArguments<Type, Fields>} rest
   * @returns {Promise<Replies[Type]>}
   * @throws {RequestError}
   */
  request(type, ...rest) {
    return this.send([type, /** @type {Requests[Type]} */ (rest[0])], rest[1]);
  }

  /**
   * The same, for a request that is passed around as a value.
   * @template {keyof Requests} Type
   * @param {[Type, Requests[Type]]} request
   * @param {RequestOptions} [options]
   * @returns {Promise<Replies[Type]>}
   */
  async send([type, fields], { signal, retry = false } = {}) {
    for (let failures = 0; ; failures++) {
      while (this.status !== "online") await this.ready();
      signal?.throwIfAborted();
      try {
        const link = /** @type {Link} */ (this.#link);
        return await link.request(type, fields).finally(() => signal?.throwIfAborted());
      } catch (error) {
        if (!(retry && error instanceof RequestError && error.isPassing)) throw error;
        if (error.retryMs > LONGEST_RETRY_MS) throw error;
        await sleep(error.retryMs + backOff(failures));
      }
    }
  }

  /**
   * Handles the events of one type.
   * @template {keyof Messages} Type
   * @param {Type} type
   * @param {(event: Messages[Type]) => void} handler
   * @param {AbortSignal} [signal]
   */
  on(type, handler, signal) {
    this.#events.on(
      (event) => event.type === type && handler(/** @type {Messages[Type]} */ (event)),
      signal,
    );
  }

  /** Resolves once online; rejects if the server will not have this visitor. @returns {Promise<PlayerInfo>} */
  async ready() {
    while (this.status !== "online") {
      if (this.status === "refused") throw this.#refusal;
      const heard = new AbortController();
      await new Promise((resolve) => this.onStatus(resolve, heard.signal));
      heard.abort();
    }
    return /** @type {PlayerInfo} */ (this.player);
  }

  /** The player, or before the first welcome the one of the last visit. @returns {PlayerInfo | null} */
  get lastPlayer() {
    return this.player ?? (loadToken() ? load("player") : null);
  }

  /** The server's clock, in milliseconds. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  /**
   * Connects afresh, in every tab, as the owner of a token; or, given null, as a new guest.
   * @param {string | null} token
   * @param {Requests["hello"]} [helloFields] more to say in this `hello`
   */
  signIn(token, helloFields = {}) {
    saveToken(token);
    this.#helloFields = helloFields;
    this.#dial();
    return this.ready();
  }

  /** Shows a change to the player's details, such as a new name. @param {PlayerInfo} player */
  setPlayer(player) {
    this.player = player;
    save("player", player);
    this.#players.emit(player);
  }

  #dial() {
    clearTimeout(this.#retryTimer);
    const old = this.#link;
    const link = new Link({
      onOpen: () => this.#greet(link),
      onEvent: this.#events.emit,
      onEnd: () => link === this.#link && this.#redialLater(),
    });
    this.#link = link;
    if (this.status !== "offline") this.#setStatus("connecting");
    old?.end();
  }

  #redialLater(atLeastMs = 0) {
    this.#drop();
    this.#retryTimer = setTimeout(() => this.#dial(), atLeastMs + backOff(this.#failures++));
    this.#setStatus("offline");
  }

  #drop() {
    const link = this.#link;
    this.#link = null;
    link?.end();
  }

  /** @param {Link} link */
  async #greet(link) {
    const token = await tokenOrTurn().catch(() => undefined);
    if (token === undefined) return link.end();
    const sentAt = Date.now();
    const hello = { ...this.#helloFields, token: token ?? undefined };
    const reply = await link
      .request("hello", hello)
      .catch((/** @type {RequestError} */ error) => error);
    if (link !== this.#link) return;
    if (loadToken() && loadToken() !== token) {
      // Another tab signed in meanwhile.
      this.#dial();
    } else if (!(reply instanceof RequestError)) {
      this.#clockOffset = reply.now_ms - (sentAt + Date.now()) / 2;
      this.#admit(reply);
    } else if (reply.isPassing || reply.code === "limit") {
      this.#redialLater(reply.retryMs);
    } else if (token && ["unauthorized", "bad_request"].includes(reply.code)) {
      saveToken(null);
      this.#signOuts.emit(null);
      this.#greet(link);
    } else {
      this.#refusal = reply;
      this.#drop();
      this.#setStatus("refused");
    }
  }

  /** @param {Welcome} welcome */
  #admit(welcome) {
    const before = this.player;
    saveToken(welcome.token);
    this.welcome = welcome;
    this.#helloFields = {};
    this.#failures = 0;
    this.setPlayer(welcome.player);
    this.#setStatus("online");
    if (!before) return;
    (before.id === welcome.player.id ? this.#reconnections : this.#otherPlayers).emit(null);
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.#statuses.emit(status);
  }
}

/** Jitter keeps a restarted server from meeting all its clients at once. @param {number} failures */
function backOff(failures) {
  return Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
}

export const connection = new Connection();

/** A fresh `key`, which makes a request that creates something safe to repeat. */
export const requestKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
