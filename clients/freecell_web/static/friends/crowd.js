// Beside a table: how many watch, their reactions, and for the player, who may.

/** @import { Audience, GameInfo } from "../connection/messages.js" */
/** @import { Chatter } from "../play/reactions.js" */
import { connection } from "../connection/connection.js";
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

/**
 * Returns the function that shows each news of the audience.
 * @param {HTMLElement} element @param {GameInfo} game @param {boolean} plays @param {AbortSignal} signal
 */
export function mountCrowd(element, { id: game, race, name }, plays, signal) {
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

  return (/** @type {Audience} */ audience) => {
    // A watcher's own arrival takes a moment to be counted.
    const watchers = Math.max(audience.watchers, plays ? 0 : 1);
    number.textContent = watchers.toLocaleString("en");
    controls.hidden = !watchers && !audience.reactions.length;
    for (const reaction of audience.reactions) reactions.emit(reaction);
  };
}

async function openPrivacy() {
  const [{ privacyChoice }, { privacy }] = await Promise.all([
    import("./privacy.js"),
    connection.request("friends"),
  ]);
  const note = h("p", null, "The choice holds for all your games, and applies at once.");
  openDialog({ title: "Who may watch you", content: [privacyChoice(privacy), note] });
}
