// Friend requests and challenges, wherever on the site the player is.

/** @import { Player } from "../connection/connection.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Challenge } from "./challenges.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { subscribe } from "../connection/subscribe.js";
import { channel } from "../shell/channel.js";
import { showWaiting } from "../shell/navigation.js";
import { load, save } from "../shell/storage.js";
import { h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { toast } from "../ui/toast.js";
import { answerButtons } from "./actions.js";
import { challengeAnswers, challengeInWords } from "./challenges.js";

useStyles(import.meta.url, "./notices.css");

/** @typedef {{incoming: Player[], challenges: Challenge[]}} Notices */

const REQUEST_SHOWN_MS = 12_000;
const CHALLENGE_SHOWN_MS = 30_000;
/** The requests that this browser has announced, so that each interrupts only once. */
const ANNOUNCED = "announced-requests";

const changes = channel();
/** @type {Notices} */
let notices = { incoming: [], challenges: [] };
/** By the id of the asking player, or of the race. @type {Map<string, HTMLElement>} */
const toasts = new Map();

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
    const subscription = { start: "notices.watch", stop: "notices.unwatch", event: "notices" };
    subscribe(subscription, take, listening.signal).catch(explain);
  };
  connection.onOtherPlayer(listen);
  connection.on("challenge.declined", ({ player }) =>
    toast([h("bdi", null, player.name), " cannot race now."]),
  );
  listen();
}

/** @param {Notices} latest */
function take(latest) {
  notices = latest;
  const { incoming, challenges } = latest;
  const askers = incoming.map(({ id }) => id);
  const waiting = [...askers, ...challenges.map(({ race }) => race)];
  for (const [id, shown] of toasts) {
    if (waiting.includes(id)) continue;
    shown.remove();
    toasts.delete(id);
  }
  // The friends page lists them itself.
  if (location.pathname !== "/friends") announce(latest);
  save(ANNOUNCED, askers.length ? askers : null);
  showWaiting("/friends", waiting.length);
  changes.emit(latest);
}

/** @param {Notices} notices */
function announce({ incoming, challenges }) {
  const announced = load(ANNOUNCED) ?? [];
  for (const player of incoming.filter(({ id }) => !announced.includes(id))) {
    const shown = question(player, "wants to be friends", answerButtons(player), REQUEST_SHOWN_MS);
    shown.classList.add("friend-request");
    toasts.set(player.id, shown);
  }
  for (const challenge of challenges.filter(({ race }) => !toasts.has(race))) {
    const [words, answers] = [challengeInWords(challenge), challengeAnswers(challenge)];
    toasts.set(challenge.race, question(challenge.player, words, answers, CHALLENGE_SHOWN_MS));
  }
}

/** @param {Player} player @param {string} words @param {Child} answers @param {number} ms */
function question({ name }, words, answers, ms) {
  const text = h("p", null, h("b", null, h("bdi", null, name)), ` ${words}`);
  return toast(h("div", { class: "question" }, text, h("div", { class: "row" }, answers)), { ms });
}
