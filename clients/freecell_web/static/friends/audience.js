// A table's audience. What shows it is fetched only once there is one.

/** @import { Audience } from "../connection/messages.js" */
/** @import { Feed } from "../play/feed.js" */
/** @import { Session } from "../play/session.js" */
import { explain } from "../connection/errors.js";
import { subscribe } from "../connection/subscribe.js";

/** @param {HTMLElement} element @param {Session | Feed} source @param {AbortSignal} signal */
export function mount(element, source, signal) {
  const game = source.game.id;
  const plays = "act" in source;
  /** @type {Promise<ReturnType<typeof import("./crowd.js").mountCrowd>> | undefined} */
  let crowd;
  /** @param {Audience} audience */
  const take = (audience) => {
    if (!plays || audience.watchers || audience.reactions.length) {
      crowd ??= import("./crowd.js").then(({ mountCrowd }) =>
        mountCrowd(element, source.game, plays, signal),
      );
    }
    crowd?.then((show) => show(audience), explain);
  };
  return subscribe(
    {
      start: ["audience.watch", { game }],
      stop: ["audience.unwatch", { game }],
      event: "audience",
      isOwn: (audience) => audience.game === game,
    },
    take,
    signal,
  );
}
