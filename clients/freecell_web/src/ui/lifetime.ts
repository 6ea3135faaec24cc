import { useLayoutEffect } from "preact/hooks";

/** Starts something when a component appears. The signal aborts when it goes, or inputs change. */
export function useLifetime(start: (signal: AbortSignal) => unknown, inputs: unknown[] = []) {
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    start(lifetime.signal);
    return () => lifetime.abort();
  }, inputs);
}
