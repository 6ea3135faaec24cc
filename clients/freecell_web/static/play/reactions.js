// The few fixed things that racers, players and watchers can say.

/** @import { React, Reaction } from "../connection/messages.js" */
import { setting } from "../shell/settings.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toggle } from "../ui/fields.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./reactions.css");

/**
 * Where reactions go and come from: a race, or a game's audience.
 * @typedef {object} Chatter
 * @property {(reaction: React["reaction"]) => Promise<unknown>} react
 * @property {(handler: (reaction: Reaction) => void, signal: AbortSignal) => void} onReaction
 */

/** @type {Record<string, string>} */
const REACTIONS = {
  hello: "Hello!",
  good_luck: "Good luck!",
  wow: "Wow!",
  oops: "Oops!",
  well_played: "Well played!",
};
const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

const showReactions = setting("reactions", true);

/** Where reactions appear for a moment. @param {Chatter} chatter @param {AbortSignal} signal */
export function reactionBubbles(chatter, signal) {
  const element = h("div", { class: "reaction-bubbles", role: "log", "aria-label": "Reactions" });
  /** @param {Reaction} event */
  const show = ({ name, reaction }) => {
    if (!showReactions.get() || !Object.hasOwn(REACTIONS, reaction)) return;
    const bubble = h("p", null, h("bdi", null, name), " ", h("strong", null, REACTIONS[reaction]));
    element.append(bubble);
    if (element.children.length > MOST_SHOWN) element.firstChild?.remove();
    setTimeout(() => bubble.remove(), SHOWN_MS);
  };
  chatter.onReaction(show, signal);
  return element;
}

/** @param {Chatter} chatter @param {() => void} [onSent] */
export function reactionButtons(chatter, onSent) {
  const choice = (/** @type {[string, string]} */ [reaction, words]) =>
    button(words, () => chatter.react(/** @type {React["reaction"]} */ (reaction)).then(onSent), {
      size: "small",
    });
  const attributes = { class: "row", role: "group", "aria-label": "React" };
  return h("div", attributes, Object.entries(REACTIONS).map(choice));
}

/** The same choices behind one button, for beside a table. @param {Chatter} chatter */
export function reactionMenu(chatter) {
  const open = () => {
    const content = [
      reactionButtons(chatter, () => dialog.close()),
      toggle("Show reactions", showReactions.get(), (on) => showReactions.set(on)),
    ];
    const dialog = openDialog({ title: "React", content });
  };
  return button("React", open, { kind: "quiet", size: "small", icon: "smile", iconOnly: true });
}
