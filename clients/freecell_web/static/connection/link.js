/** @import { Messages, Replies, Requests } from "./messages.js" */
import { disconnected, RequestError } from "./errors.js";

const SUBPROTOCOL = "freecell.v1.json";
const CHECK_MS = 1000;
/** How long a link may be silent before it is pinged: when idle, and when a reply is due. */
const QUIET_MS = { idle: 20_000, waiting: 3000 };
const PATIENCE_MS = 6000;

/** One WebSocket. It pairs replies with requests, and ends itself when it has gone dead. */
export class Link {
  #socket;
  #onEnd;
  #timer;
  #lastId = 0;
  #heardAt = performance.now();
  /** Checks made since an answer was demanded, or null. Counted, since timers stop in sleep. @type {number | null} */
  #unansweredChecks = 0;
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();

  /** @param {{onOpen: () => void, onEvent: (event: Messages[keyof Messages]) => void, onEnd: () => void}} handlers */
  constructor({ onOpen, onEvent, onEnd }) {
    this.#onEnd = onEnd;
    this.#timer = setInterval(() => this.#check(), CHECK_MS);
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`, SUBPROTOCOL);
    this.#socket.onclose = () => this.end();
    this.#socket.onopen = () => {
      this.#heard();
      onOpen();
    };
    this.#socket.onmessage = ({ data }) => {
      this.#heard();
      const message = JSON.parse(data);
      if (typeof message.id === "number") this.#settle(message);
      else onEvent(message);
    };
  }

  /**
   * @template {keyof Requests} Type
   * @param {Type} type
   * @param {Requests[Type]} [fields]
   * @returns {Promise<Replies[Type]>}
   */
  request(type, fields) {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.reject(disconnected());
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ ...fields, type, id }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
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

  /** @param {Messages[keyof Messages] & {id: number}} reply */
  #settle(reply) {
    const waiter = this.#waiting.get(reply.id);
    this.#waiting.delete(reply.id);
    if (reply.type === "error") waiter?.reject(new RequestError(reply));
    else waiter?.resolve(reply);
  }

  #heard() {
    this.#heardAt = performance.now();
    this.#unansweredChecks = null;
  }

  #check() {
    if (this.#unansweredChecks === null) {
      const allowed = this.#waiting.size ? QUIET_MS.waiting : QUIET_MS.idle;
      if (performance.now() - this.#heardAt > allowed) this.probe();
    } else if (++this.#unansweredChecks * CHECK_MS > PATIENCE_MS) {
      this.end();
    }
  }
}
