// Friend requests, challenges, waiting lobbies and tournaments, wherever on the site the player is.

/** @import { Notices } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { subscribe } from "../connection/subscribe.js";
import { channel } from "../shell/channel.js";
import { onNavigate } from "../shell/router.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

const changes = channel();
/** @type {Notices} */
let notices = { type: "notices", incoming: [], challenges: [], waiting: [], tournaments: [] };
/** Fetched when something first waits. @type {Promise<typeof import("./questions.js")> | undefined} */
let questions;

/** Calls `show` now, and after each change. @param {(notices: Notices) => void} show @param {AbortSignal} signal */
export function watchNotices(show, signal) {
  changes.on(show, signal);
  show(notices);
}

export function startNotices() {
  let listening = new AbortController();
  const listen = () => {
    listening.abort();
    listening = new AbortController();
    subscribe(
      { start: ["notices.watch", {}], stop: ["notices.unwatch", {}], event: "notices" },
      take,
      listening.signal,
    ).catch(explain);
  };
  connection.onOtherPlayer(listen);
  // What a tournament's own page need not announce, the next page must.
  onNavigate(() => notices.tournaments.length && take(notices));
  connection.on("challenge.declined", ({ player }) =>
    toast([h("bdi", null, player.name), " cannot race now."]),
  );
  listen();
}

/** @param {Notices} latest */
function take(latest) {
  notices = latest;
  changes.emit(latest);
  const { incoming, challenges, waiting, tournaments } = latest;
  if (incoming.length || challenges.length || waiting.length || tournaments.length)
    questions ??= import("./questions.js");
  questions?.then(({ showQuestions }) => showQuestions(latest), explain);
}
