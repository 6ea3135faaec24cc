/** @import { Replies, Requests } from "./messages.js" */
import { connection } from "./connection.js";
import { explain, RequestError } from "./errors.js";

/**
 * @template {keyof Requests} Start
 * @template {keyof Requests} Stop
 * @typedef {object} Subscription
 * @property {[Start, Requests[Start]]} start the request whose reply comes again, as an event, after each change
 * @property {[Stop, Requests[Stop]]} stop the request that ends those events
 * @property {Replies[Start]["type"]} event their type
 * @property {(event: Replies[Start]) => boolean} [isOwn] tells its events from others of their type
 * @property {() => void} [onGone] is called if the thing is not found after a lost connection
 */

/**
 * Shows something now and after each change, across lost connections, until the signal aborts.
 * Rejects if the first reading fails.
 * @template {keyof Requests} Start
 * @template {keyof Requests} Stop
 * @param {Subscription<Start, Stop>} subscription
 * @param {(message: Replies[Start]) => void} show
 * @param {AbortSignal} signal
 */
export async function subscribe({ start, stop, event, isOwn, onGone }, show, signal) {
  if (signal.aborted) return;
  const read = async () => show(await connection.send(start, { signal, retry: true }));
  signal.addEventListener("abort", () => {
    if (connection.status === "online") connection.send(stop).catch(explain);
  });
  const hear = (/** @type {unknown} */ heard) => {
    const message = /** @type {Replies[Start]} */ (heard);
    if (isOwn?.(message) ?? true) show(message);
  };
  connection.on(event, hear, signal);
  await read();
  const refused = (/** @type {unknown} */ error) =>
    onGone && error instanceof RequestError && error.code === "not_found"
      ? onGone()
      : explain(error);
  connection.onReconnect(() => read().catch(refused), signal);
}
