// Tips for the first games. They stand in the status line, so they never cover a card.

import { setting } from "../shell/settings.js";
/** @import { Play } from "./play-view.js" */
import { builds } from "../site/variant-text.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";

const tipsRead = setting("tips-read", 0);

/** @param {Play} play */
export function showTips({ session, frame, signal }) {
  const { variant } = session.board;
  const touch = matchMedia("(hover: none)").matches;
  const click = touch ? "tap" : "click";
  const tips = [
    `Drag a card, or ${click} it and then where it goes.`,
    `Build down ${builds(variant)}. A cell holds any one card.`,
    `Double-${click} sends a card to its best place.`,
    touch ? "Hold a buried card to see it." : "Press ? to see how to play by keyboard.",
  ];
  tipsRead.watch((read) => {
    const next = () => tipsRead.set(read + 1);
    const close = () => tipsRead.set(tips.length);
    const parts = [
      h("span", null, tips[read]),
      read < tips.length - 1 &&
        button("Next tip", next, { kind: "quiet", size: "small", icon: "forward", iconOnly: true }),
      button("Dismiss tips", close, {
        kind: "quiet",
        size: "small",
        icon: "close",
        iconOnly: true,
      }),
    ];
    frame.status.set("tip", session.live && read < tips.length && parts);
  }, signal);
  // A tip that has stood through a whole game has been read.
  let { live } = session;
  session.onChange(() => {
    if (live && !session.live && tipsRead.get() < tips.length) tipsRead.set(tipsRead.get() + 1);
    ({ live } = session);
  }, signal);
}
