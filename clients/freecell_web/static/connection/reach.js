// Whether the server is out of reach, or the connection has only broken for a moment.

import { connection } from "./connection.js";

const BREAK_MS = 2000;
const LOOK_MS = 100;

let lostAt = 0;
connection.onStatus(() => {
  lostAt = performance.now();
});

const isOutOfReach = () =>
  connection.status === "offline" && (!navigator.onLine || performance.now() - lostAt > BREAK_MS);

/**
 * What the server answers; or null once it is out of reach, and then the asking ends.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} ask
 * @param {AbortSignal} signal
 * @returns {Promise<T | null>}
 */
export function unlessOffline(ask, signal) {
  return new Promise((resolve, reject) => {
    if (isOutOfReach()) return resolve(null);
    const asking = new AbortController();
    const timer = setInterval(() => {
      if (!signal.aborted && !isOutOfReach()) return;
      clearInterval(timer);
      asking.abort();
      if (signal.aborted) reject(signal.reason);
      else resolve(null);
    }, LOOK_MS);
    ask(AbortSignal.any([signal, asking.signal]))
      .then(resolve, reject)
      .finally(() => clearInterval(timer));
  });
}
