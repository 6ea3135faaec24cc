import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { every } from "#connection/timers.ts";
import { useLifetime } from "#ui/lifetime.ts";

/** Draws a component again so often, and gives how often it has. */
export function useTicks(ms: number) {
  const [ticks, setTicks] = useState(0);
  useLifetime((signal) => every(ms, () => setTicks((count) => count + 1), signal), [ms]);
  return ticks;
}

/** In whole seconds, rounded up, so that a clock shows 0:00 only when the moment has come. */
export const msUntil = (atMs: number) =>
  Math.max(Math.ceil((atMs - connection.now()) / 1000), 0) * 1000;
