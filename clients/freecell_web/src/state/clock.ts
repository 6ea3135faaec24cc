import { signal } from "@preact/signals";
import { connection } from "#connection/connection.ts";

const tick = signal(0, {
  watched() {
    timer = setInterval(() => tick.value++, 1000);
  },
  unwatched: () => clearInterval(timer),
});
let timer: ReturnType<typeof setInterval>;

/** The server's time. What reads it is drawn again each second, so keep that small. */
export function now() {
  tick.value;
  return connection.now();
}
