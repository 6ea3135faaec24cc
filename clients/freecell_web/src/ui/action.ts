// Whatever a player asks of the server goes through an action, so that it cannot happen twice.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";

const DOUBLE_TAP = { ms: 500, pixels: 30 };

const running = signal<unknown[]>([]);
/** The last press, if it began an action that waited for something. */
let lastPress: MouseEvent | undefined;

export interface Action {
  busy: boolean;
  /** Does nothing while the last run goes on, or for the second half of a double press. */
  run(act: () => unknown, event?: Event): Promise<void>;
}

/** Actions with one `name` are busy together, wherever their buttons are and whenever drawn. */
export function useAction(name?: string): Action {
  const [own] = useState(Symbol);
  const key = name ?? own;
  return {
    busy: running.value.includes(key),
    async run(act, event) {
      if (running.peek().includes(key) || isSecondPress(event)) return;
      const result = act();
      const waits = result instanceof Promise;
      if (event instanceof MouseEvent) lastPress = waits ? event : undefined;
      if (!waits) return;
      running.value = [...running.peek(), key];
      await result.finally(() => {
        running.value = running.peek().filter((one) => one !== key);
      });
    },
  };
}

/** By then the first press may have ended, and put another button under the finger. */
function isSecondPress(event?: Event) {
  if (!(event instanceof MouseEvent) || !lastPress || !event.detail) return false;
  if (event.detail > 1) return true;
  // Safari does not count taps.
  const distance = Math.hypot(event.x - lastPress.x, event.y - lastPress.y);
  const isQuick = event.timeStamp - lastPress.timeStamp < DOUBLE_TAP.ms;
  return isQuick && distance < DOUBLE_TAP.pixels && matchMedia("(pointer: coarse)").matches;
}
