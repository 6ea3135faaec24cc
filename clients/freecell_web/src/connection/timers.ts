import { effect } from "@preact/signals";

/** Repeats an action until the signal aborts. */
export function every(ms: number, action: () => void, signal: AbortSignal) {
  if (signal.aborted) return;
  const timer = setInterval(action, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** An effect that lasts until the signal aborts. */
export function effectUntil(signal: AbortSignal, run: () => void) {
  if (signal.aborted) return;
  const dispose = effect(() => void run());
  signal.addEventListener("abort", dispose);
}

/** Resolves once a condition on signals holds. */
export function until(holds: () => unknown) {
  return new Promise<void>((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (!holds()) return;
      this.dispose();
      resolve();
    });
  });
}
