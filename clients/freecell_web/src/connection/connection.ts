import { batch, signal } from "@preact/signals";
import { language } from "#i18n/language.ts";
import { loadPhrases } from "#i18n/text.ts";
import type { Messages, PlayerInfo, Replies, Requests, Welcome } from "#messages";
import { load, save } from "#storage/kept.ts";
import { channel } from "./channel.ts";
import { isRefusal, RequestError } from "./errors.ts";
import { Link, type Message } from "./link.ts";
import { sleep, until } from "./timers.ts";
import * as tokens from "./token.ts";

export type Status = "connecting" | "online" | "offline" | "refused";

interface RequestOptions {
  signal?: AbortSignal;
  /** Send it again after a passing failure: for what is safe to repeat. */
  retry?: boolean;
}

/** Fields may be left out only where none is required. */
export type RequestArguments<Type extends keyof Requests, Options = RequestOptions> =
  Record<never, never> extends Requests[Type]
    ? [fields?: Requests[Type], options?: Options]
    : [fields: Requests[Type], options?: Options];

/** A request as a value. */
export type AnyRequest = { [Type in keyof Requests]: [Type, Requests[Type]] }[keyof Requests];

export type RequestAnsweredBy<Reply> = {
  [Type in keyof Replies]: Replies[Type] extends Reply ? Type : never;
}[keyof Replies];

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 8000;
/** A player is told of a limit that lasts longer, and not left waiting. */
const LONGEST_RETRY_MS = 60_000;

/** The tab's one connection to the server. It says hello, and mends itself. */
class Connection {
  readonly status = signal<Status>("connecting");
  /** Until the first welcome, the player of the last visit. */
  readonly player = signal(tokens.loadToken() ? load<PlayerInfo>("player") : null);
  readonly welcome = signal<Welcome | null>(null);
  /** Why the server will not have this visitor, while the status is "refused". */
  refusal: RequestError | null = null;

  #link: Link | null = null;
  #helloFields: Requests["hello"] = {};
  #failures = 0;
  #retryTimer?: ReturnType<typeof setTimeout>;
  #clockOffset = 0;
  #events = channel<Message>();
  #activity = channel<string>();
  #reconnections = channel();
  #otherPlayers = channel();
  #signOuts = channel();

  /** The type of each event that comes, and of each request of this tab's that succeeds. */
  onActivity = this.#activity.on;
  /** The same player is back after a break. The server has forgotten what they watched. */
  onReconnect = this.#reconnections.on;
  /** The tab now belongs to another player than before. */
  onOtherPlayer = this.#otherPlayers.on;
  /** The server no longer knew the stored token. */
  onSignedOut = this.#signOuts.on;

  open() {
    const wake = () => {
      if (this.status.peek() === "online") this.#link?.probe();
      else if (this.status.peek() === "offline" && !this.#link) this.#dial();
    };
    addEventListener("online", wake);
    addEventListener("offline", wake);
    document.addEventListener("visibilitychange", () => document.hidden || wake());
    tokens.onTokenFromOtherTab(() => {
      const token = tokens.loadToken();
      const isNew = token && token !== this.welcome.peek()?.token;
      if (isNew && this.status.peek() !== "connecting") this.#dial();
    });
    this.on("account", ({ player, moderator, owner, language, banned, ban_reason }) => {
      this.updateWelcome({ moderator, owner, language, banned, ban_reason });
      this.setPlayer(player);
    });
    this.on("site", ({ site: { announcement, invite_only } }) => {
      const others = this.welcome.peek()?.features.filter((one) => one !== "invite_only") ?? [];
      this.updateWelcome({
        announcement,
        features: invite_only ? [...others, "invite_only"] : others,
      });
    });
    tokens.prepareToken().catch(() => {});
    this.#dial();
  }

  /** Sends a request as soon as the connection is up. Rejects with a `RequestError`. */
  request<Type extends keyof Requests>(type: Type, ...[fields, options]: RequestArguments<Type>) {
    return this.send<Type>([type, fields as Requests[Type]], options);
  }

  /** The same, for a request that is passed around as a value. */
  async send<Type extends keyof Requests>(
    [type, fields]: [Type, Requests[Type]],
    { signal, retry = false }: RequestOptions = {},
  ): Promise<Replies[Type]> {
    for (let failures = 0; ; failures++) {
      while (this.status.peek() !== "online") await this.ready();
      signal?.throwIfAborted();
      try {
        const reply = await (this.#link as Link).request(type, fields);
        this.#activity.emit(type);
        signal?.throwIfAborted();
        return reply;
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof RequestError)) throw error;
        if (!error.isPassing && language.peek() !== "en") await loadPhrases();
        if (!retry || !error.isPassing || error.retryMs > LONGEST_RETRY_MS) throw error;
        await sleep(error.retryMs + backOff(failures));
      }
    }
  }

  /** Handles the events of one type. */
  on<Type extends keyof Messages>(
    type: Type,
    handler: (event: Messages[Type]) => void,
    signal?: AbortSignal,
  ) {
    this.#events.on((event) => event.type === type && handler(event as Messages[Type]), signal);
  }

  /** Resolves once online; rejects if the server will not have this visitor. */
  async ready() {
    await until(() => ["online", "refused"].includes(this.status.value));
    if (this.status.peek() === "refused") throw this.refusal;
    return this.player.peek() as PlayerInfo;
  }

  /** The server's clock, in milliseconds. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  /** Demands a sign of life, and gives the time of the last one, by `performance.now()`. */
  probe() {
    // Even before the welcome: a tab that waits for another to make the guest has not stalled.
    if (this.status.peek() === "offline") return 0;
    this.#link?.probe();
    return this.#link?.heardAt ?? 0;
  }

  /** Connects afresh, in every tab, as the owner of a token; or, given null, as a new guest. */
  signIn(token: string | null, helloFields: Requests["hello"] = {}) {
    tokens.saveToken(token);
    this.#helloFields = helloFields;
    this.#dial();
    return this.ready();
  }

  /** Shows a change to the player's details, such as a new name. */
  setPlayer(player: PlayerInfo) {
    save("player", player);
    this.player.value = player;
  }

  /** Keeps what the welcome said true, after a change. */
  updateWelcome(changes: Partial<Welcome>) {
    const welcome = this.welcome.peek();
    if (welcome) this.welcome.value = { ...welcome, ...changes };
  }

  #dial() {
    clearTimeout(this.#retryTimer);
    const old = this.#link;
    const link: Link = new Link({
      onOpen: () => this.#greet(link).catch(() => link.end()),
      onEvent: (event) => {
        this.#events.emit(event);
        this.#activity.emit(event.type);
      },
      onEnd: () => link === this.#link && this.#redialLater(),
    });
    this.#link = link;
    if (this.status.peek() !== "offline") this.status.value = "connecting";
    old?.end();
  }

  #redialLater(atLeastMs = 0) {
    this.#drop();
    this.#retryTimer = setTimeout(() => this.#dial(), atLeastMs + backOff(this.#failures++));
    this.status.value = "offline";
  }

  #drop() {
    const link = this.#link;
    this.#link = null;
    link?.end();
  }

  async #greet(link: Link): Promise<void> {
    const token = await tokens.tokenOrTurn();
    const sentAt = Date.now();
    const hello = { ...this.#helloFields, token: token ?? undefined };
    const reply = await link.request("hello", hello).catch((error: RequestError) => error);
    if (link !== this.#link) return;
    if (![null, token].includes(tokens.loadToken())) {
      // Another tab signed in meanwhile.
      this.#dial();
    } else if (!(reply instanceof RequestError)) {
      this.#clockOffset = reply.now_ms - (sentAt + Date.now()) / 2;
      this.#admit(reply);
    } else if (reply.isPassing || reply.code === "limit") {
      this.#redialLater(reply.retryMs);
    } else if (token && isRefusal(reply, "unauthorized", "bad_request")) {
      if (await tokens.tokenRefused(token)) this.#signOuts.emit();
      return this.#greet(link);
    } else {
      tokens.giveUpTurn();
      this.refusal = reply;
      this.#drop();
      this.status.value = "refused";
    }
  }

  #admit(welcome: Welcome) {
    const before = this.welcome.peek()?.player;
    tokens.tokenAccepted(welcome.store, welcome.token);
    this.#helloFields = {};
    this.#failures = 0;
    batch(() => {
      this.welcome.value = welcome;
      this.setPlayer(welcome.player);
      this.status.value = "online";
    });
    if (before) (before.id === welcome.player.id ? this.#reconnections : this.#otherPlayers).emit();
  }
}

/** Jitter keeps a restarted server from meeting all its clients at once. */
function backOff(failures: number) {
  return Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
}

export const connection = new Connection();

/** A fresh `key`, which makes a request that creates something safe to repeat. */
export const requestKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
