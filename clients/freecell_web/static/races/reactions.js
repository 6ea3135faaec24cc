/** @import { FollowedRace } from "./followed-race.js" */
import { connection } from "../connection/connection.js";
import { setting } from "../shell/settings.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toggle } from "../ui/fields.js";

export const REACTIONS = {
  hello: "Hello!",
  good_luck: "Good luck!",
  wow: "Wow!",
  oops: "Oops!",
  well_played: "Well played!",
};
const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

const showReactions = setting("reactions", true);

/** Where reactions appear for a moment. @param {FollowedRace} race @param {AbortSignal} signal */
export function reactionBubbles(race, signal) {
  const element = h("div", { class: "race-bubbles", role: "log", "aria-label": "Reactions" });
  /** @param {{name: string, reaction: keyof typeof REACTIONS}} event */
  const show = ({ name, reaction }) => {
    if (!showReactions.get() || !Object.hasOwn(REACTIONS, reaction)) return;
    const bubble = h("p", null, h("bdi", null, name), " ", h("strong", null, REACTIONS[reaction]));
    element.append(bubble);
    if (element.children.length > MOST_SHOWN) element.firstChild?.remove();
    setTimeout(() => bubble.remove(), SHOWN_MS);
  };
  connection.on(
    "race.reactions",
    (event) => event.race === race.id && event.reactions.forEach(show),
    signal,
  );
  return element;
}

/** @param {FollowedRace} race @param {() => void} [onSent] */
export function reactionButtons(race, onSent) {
  const choice = (/** @type {[string, string]} */ [reaction, words]) =>
    button(
      words,
      () => connection.request("race.react", { race: race.id, reaction }).then(onSent),
      {
        size: "small",
      },
    );
  const attributes = { class: "row", role: "group", "aria-label": "React" };
  return h("div", attributes, Object.entries(REACTIONS).map(choice));
}

/** The same choices behind one button, for beside a table. @param {FollowedRace} race */
export function reactionMenu(race) {
  const open = () => {
    const content = [
      reactionButtons(race, () => dialog.close()),
      toggle("Show reactions", showReactions.get(), (on) => showReactions.set(on)),
    ];
    const dialog = openDialog({ title: "React", content });
  };
  return button("React", open, { kind: "quiet", size: "small", icon: "smile", iconOnly: true });
}
