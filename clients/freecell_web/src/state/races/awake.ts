import { useLifetime } from "#ui/lifetime.ts";

/** Keeps the display on. A browser grants this only over HTTPS, and not to a hidden page. */
export function useAwake(isWanted = true) {
  useLifetime(
    (signal) => {
      if (!isWanted) return;
      const request = async () => {
        const lock = await navigator.wakeLock?.request("screen").catch(() => null);
        if (signal.aborted) lock?.release();
        else signal.addEventListener("abort", () => lock?.release());
      };
      document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
      request();
    },
    [isWanted],
  );
}
