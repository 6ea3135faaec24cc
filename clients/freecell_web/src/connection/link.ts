import type { Messages, Replies, Requests } from "#messages";
import { disconnected, RequestError } from "./errors.ts";

export type Message = Messages[keyof Messages];

interface Handlers {
  onOpen(): void;
  onEvent(event: Message): void;
  onEnd(): void;
}

const SUBPROTOCOL = "freecell.v1.json";
const CHECK_MS = 1000;
/** How long a link may be silent before it is pinged: when idle, and when a reply is due. */
const QUIET_MS = { idle: 20_000, waiting: 3000 };
const PATIENCE_MS = 6000;

/** shell.html opens the first, so that its handshake need not wait for this code to be fetched. */
function openSocket() {
  const shell = window as { earlySocket?: WebSocket };
  const early = shell.earlySocket;
  shell.earlySocket = undefined;
  if (early && early.readyState <= WebSocket.OPEN) return early;
  return new WebSocket(`${location.origin.replace("http", "ws")}/ws`, SUBPROTOCOL);
}

/** One WebSocket. It pairs replies with requests, and ends itself when it has gone dead. */
export class Link {
  /** When the server last sent anything, by `performance.now()`. */
  heardAt = performance.now();
  #socket = openSocket();
  #timer = setInterval(() => this.#check(), CHECK_MS);
  #onEnd: () => void;
  #lastId = 0;
  /** Checks made since an answer was demanded. They are counted, since timers stop in sleep. */
  #unansweredChecks: number | null = 0;
  #waiting = new Map<number, { resolve(reply: unknown): void; reject(error: Error): void }>();

  constructor({ onOpen, onEvent, onEnd }: Handlers) {
    this.#onEnd = onEnd;
    this.#socket.onclose = () => this.end();
    const open = () => {
      this.#heard();
      onOpen();
    };
    if (this.#socket.readyState === WebSocket.OPEN) queueMicrotask(open);
    else this.#socket.onopen = open;
    this.#socket.onmessage = ({ data }) => {
      this.#heard();
      const message = JSON.parse(data);
      if (typeof message.id === "number") this.#settle(message);
      else onEvent(message);
    };
  }

  request<Type extends keyof Requests>(type: Type, fields?: Requests[Type]) {
    return new Promise<Replies[Type]>((resolve, reject) => {
      if (this.#socket.readyState !== WebSocket.OPEN) throw disconnected();
      const id = ++this.#lastId;
      this.#socket.send(JSON.stringify({ ...fields, type, id }));
      this.#waiting.set(id, { resolve, reject });
    });
  }

  /** Demands a sign of life. Any reply will do, even a refusal. */
  probe() {
    if (this.#unansweredChecks !== null) return;
    this.#unansweredChecks = 0;
    this.request("ping").catch(() => {});
  }

  end() {
    if (!this.#socket.onclose) return;
    clearInterval(this.#timer);
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#onEnd();
    for (const { reject } of this.#waiting.values()) reject(disconnected());
  }

  #settle(reply: Message & { id: number }) {
    const waiter = this.#waiting.get(reply.id);
    this.#waiting.delete(reply.id);
    if (reply.type === "error") waiter?.reject(new RequestError(reply));
    else waiter?.resolve(reply);
  }

  #heard() {
    this.heardAt = performance.now();
    this.#unansweredChecks = null;
  }

  #check() {
    if (this.#unansweredChecks === null) {
      const allowed = this.#waiting.size ? QUIET_MS.waiting : QUIET_MS.idle;
      if (performance.now() - this.heardAt > allowed) this.probe();
    } else if (++this.#unansweredChecks * CHECK_MS > PATIENCE_MS) {
      this.end();
    }
  }
}
