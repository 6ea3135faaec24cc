// Beside a table: how many watch, their reactions, and for the player, who may.

/** @import { Feed } from "../play/feed.js" */
/** @import { Chatter } from "../play/reactions.js" */
/** @import { Session } from "../play/session.js" */
import { connection } from "../connection/connection.js";
import { subscribe } from "../connection/subscribe.js";
import { reactionBubbles, reactionMenu } from "../play/reactions.js";
import { watchPath } from "../play/titles.js";
import { channel } from "../shell/channel.js";
import { button, linkButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./crowd.css");

const QUIET = /** @type {const} */ ({ kind: "quiet", size: "small" });

/** @param {HTMLElement} element @param {Session | Feed} source @param {AbortSignal} signal */
export async function mount(element, source, signal) {
  const { id: game, race, name } = source.game;
  const plays = "act" in source;
  const reactions = channel();
  /** @type {Chatter} */
  const chatter = {
    react: (reaction) => connection.request("react", { game, reaction }),
    onReaction: reactions.on,
  };
  const number = h("span", { class: "numeric" });
  const words = [icon("eye"), number, h("span", { class: "crowd-word" }, " watching")];
  const count = plays ? button("", openPrivacy, QUIET) : h("span");
  count.classList.add("crowd-count");
  count.title = plays ? "Choose who may watch" : "";
  fill(count, words);
  const isFollowing = location.pathname.startsWith("/watch/");
  // A race has reactions of its own, which all its racers see.
  const controls = h(
    "div",
    { class: "crowd", hidden: true },
    count,
    !race && reactionMenu(chatter),
  );
  const follow = !plays && !isFollowing && linkButton("Follow", watchPath(name), QUIET);
  element.className = "crowd";
  fill(element, follow, controls, !race && reactionBubbles(chatter, signal));

  /** @param {{watchers: number, reactions: import("../play/reactions.js").Reaction[]}} audience */
  const show = (audience) => {
    // A watcher's own arrival takes a moment to be counted.
    const watchers = Math.max(audience.watchers, plays ? 0 : 1);
    number.textContent = watchers.toLocaleString("en");
    controls.hidden = !watchers && !audience.reactions.length;
    for (const reaction of audience.reactions) reactions.emit(reaction);
  };
  const subscription = {
    start: "audience.watch",
    stop: "audience.unwatch",
    event: "audience",
    fields: { game },
    isOwn: (/** @type {{game: string}} */ audience) => audience.game === game,
  };
  await subscribe(subscription, show, signal);
}

async function openPrivacy() {
  const [{ privacyChoice }, { privacy }] = await Promise.all([
    import("./privacy.js"),
    connection.request("friends"),
  ]);
  const note = h("p", null, "The choice holds for all your games, and applies at once.");
  openDialog({ title: "Who may watch you", content: [privacyChoice(privacy), note] });
}
