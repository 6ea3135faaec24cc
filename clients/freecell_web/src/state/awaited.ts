import { useState } from "preact/hooks";
import { useLifetime } from "#ui/lifetime.ts";

/**
 * The outcome of a component's own async work, for `Loaded`. Unlike a remote fact it is shared with
 * nothing and never read again by itself, so the work may start something, such as a game.
 */
export function useAwaited<T>(work: (signal: AbortSignal) => Promise<T>, inputs: unknown[] = []) {
  const [tries, setTries] = useState(0);
  const [outcome, setOutcome] = useState<{ value?: T; error?: unknown }>({});
  useLifetime(
    async (signal) => {
      if ("value" in outcome || "error" in outcome) setOutcome({});
      const next = await work(signal).then(
        (value) => ({ value }),
        (error) => ({ error }),
      );
      if (!signal.aborted) setOutcome(next);
    },
    [...inputs, tries],
  );
  return { value: outcome.value, error: outcome.error, refresh: () => setTries(tries + 1) };
}
