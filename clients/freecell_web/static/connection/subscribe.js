import { connection } from "./connection.js";
import { explain } from "./errors.js";

/**
 * @typedef {object} Subscription
 * @property {string} start the request, whose reply comes again as an event after each change
 * @property {string} stop the request that ends those events
 * @property {string} event their type
 * @property {object} [fields] of both requests
 * @property {object} [query] of the first alone
 * @property {(event: any) => boolean} [isOwn] tells its events from others of their type
 */

/**
 * Shows something now and after each change, across lost connections, until the signal aborts.
 * Rejects if the first reading fails.
 * @param {Subscription} subscription
 * @param {(message: any) => void} show
 * @param {AbortSignal} signal
 */
export async function subscribe({ start, stop, event, fields, query, isOwn }, show, signal) {
  if (signal.aborted) return;
  const read = async () =>
    show(await connection.request(start, { ...query, ...fields }, { signal, retry: true }));
  signal.addEventListener("abort", () => {
    if (connection.status === "online") connection.request(stop, fields).catch(explain);
  });
  connection.on(event, (message) => (isOwn?.(message) ?? true) && show(message), signal);
  await read();
  connection.onReconnect(() => read().catch(explain), signal);
}
