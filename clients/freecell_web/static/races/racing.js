/** @import { GameInfo } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { FollowedRace } from "./followed-race.js" */
import { mountPlay } from "../play/play-view.js";
import { reactionBubbles, reactionMenu } from "../play/reactions.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { headToHead, outcome, rematchButton } from "./outcome.js";
import { live, timeLeft } from "./parts.js";
import { refereeOf } from "./referee.js";
import { standings } from "./standings.js";

/** The racer's own table. @param {Page} page @param {FollowedRace} race @param {() => void} leave Goes to the overview. */
export function showRacing(page, race, leave) {
  const { signal } = page;
  const side = h(
    "div",
    { class: "race-side" },
    standings(race, signal),
    h("div", { class: "race-side-tools" }, timeLeft(race, signal), reactionMenu(race)),
    reactionBubbles(race, signal),
  );
  const onward = live(
    h("div", { class: "row" }),
    race,
    signal,
    () => race.isFinished,
    (finished) =>
      finished ? button("Results", leave) : button("Watch the others", leave, { kind: "gold" }),
  );
  const result = h(
    "div",
    { class: "race-ending stack" },
    outcome(race, signal),
    race.info.racers.length === 2 && headToHead(race, signal),
    h("div", { class: "row" }, rematchButton(race, signal), onward),
  );
  return mountPlay(page, /** @type {GameInfo} */ (race.game), {
    side,
    result,
    referee: refereeOf(race),
  });
}
