/**
 * Keeps the display from sleeping until the signal aborts. A browser grants this only over HTTPS,
 * and takes it back from a hidden page.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  const request = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
  request();
}
