/** A hidden tab draws no frames, so nothing waits longer than this for one. */
const LONGEST_WAIT_MS = 100;

let waiting = new Set<() => void>();
let timer = 0;

/**
 * Run a task once the next frame is on the screen, so that it does not delay a card that has just
 * been moved. A task that is given twice before then runs once.
 */
export function afterPaint(task: () => void) {
  if (!waiting.size) {
    timer = window.setTimeout(runWaiting, LONGEST_WAIT_MS);
    requestAnimationFrame(() => setTimeout(runWaiting));
  }
  waiting.add(task);
}

function runWaiting() {
  const tasks = waiting;
  waiting = new Set();
  clearTimeout(timer);
  for (const task of tasks) task();
}

addEventListener("pagehide", runWaiting);
