import { feed } from "./remote.ts";

/** Whether someone whom the visitor may watch is playing. */
export const anyLive = feed("live.watch", {}, { stop: ["live.unwatch", {}], event: "live.any" });
