/** Repeats an action until the signal aborts. @param {number} ms @param {() => void} action @param {AbortSignal} signal */
export function every(ms, action, signal) {
  if (signal.aborted) return;
  const timer = setInterval(action, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** @param {number} ms @returns {Promise<void>} */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
