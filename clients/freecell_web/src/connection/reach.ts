// Whether the server is out of reach, or the connection has only broken for a moment.

import { computed, effect, signal } from "@preact/signals";
import { connection } from "./connection.ts";
import { every } from "./timers.ts";

const BREAK_MS = 2000;
/** A link that is open, or opening, and carries nothing for this long is stalled. */
const STALL_MS = 3000;
const CHECK_MS = 100;

const hasLasted = signal(false);

effect(() => {
  const isOffline = connection.status.value === "offline";
  hasLasted.value = isOffline && !navigator.onLine;
  if (!isOffline) return;
  const timer = setTimeout(() => {
    hasLasted.value = true;
  }, BREAK_MS);
  return () => clearTimeout(timer);
});

export const isOutOfReach = computed(
  () => connection.status.value === "offline" && hasLasted.value,
);

/** What the server answers; or null once it is out of reach or stalled, and the asking ends. */
export function unlessOffline<T>(ask: (signal: AbortSignal) => Promise<T>, signal: AbortSignal) {
  return new Promise<T | null>((resolve, reject) => {
    if (isOutOfReach.peek()) return resolve(null);
    const [asking, checking] = [new AbortController(), new AbortController()];
    const askedAt = performance.now();
    let checks = 0;
    let heardAt = askedAt;
    const check = () => {
      // A server that is only slow to answer this still answers a ping.
      if (++checks % 10 === 0) heardAt = Math.max(heardAt, connection.probe());
      const isStalled = checks % 10 === 0 && performance.now() - heardAt >= STALL_MS;
      if (!signal.aborted && !isOutOfReach.peek() && !isStalled) return;
      checking.abort();
      asking.abort();
      if (signal.aborted) reject(signal.reason);
      else resolve(null);
    };
    every(CHECK_MS, check, checking.signal);
    ask(AbortSignal.any([signal, asking.signal]))
      .then(resolve, reject)
      .finally(() => checking.abort());
  });
}
