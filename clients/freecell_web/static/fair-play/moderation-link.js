// A moderator's link in the site's menu, with a badge for what waits.

/** @import { WaitingCases } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { channel } from "../shell/channel.js";
import { showWaiting } from "../shell/navigation.js";
import { onNavigate } from "../shell/router.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "../friends/questions.css");
useStyles(import.meta.url, "./moderation.css");

const PATH = "/moderation";
const link = h("a", { class: "moderation-link", href: PATH }, icon("eye"));
link.append(h("span", { class: "moderation-word" }, "Moderation"));

/** @type {import("../shell/channel.js").Channel<WaitingCases>} */
const changes = channel();
/** Calls a handler when the queue's length has changed. */
export const onWaiting = changes.on;

connection.on("moderation.waiting", show);
onNavigate(markCurrent);

/** Call it after each welcome: a new connection has to ask for the badge again. @param {boolean} isModerator */
export function showModerationLink(isModerator) {
  if (!isModerator) return link.remove();
  if (!link.isConnected) document.querySelector("#site-menu > .theme-button")?.before(link);
  markCurrent();
  connection.request("moderation.watch", {}, { retry: true }).then(show, explain);
}

/** @param {WaitingCases} waiting */
function show(waiting) {
  if (link.isConnected) showWaiting(PATH, waiting.results + waiting.players);
  changes.emit(waiting);
}

function markCurrent() {
  link.ariaCurrent = location.pathname.startsWith(PATH) ? "page" : null;
}
