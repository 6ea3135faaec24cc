// Pieces that several of a race's views show.

/** @import { Child } from "../ui/dom.js" */
/** @import { FollowedRace } from "./followed-race.js" */
import { connection, requestKey } from "../connection/connection.js";
import { every } from "../shell/timers.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { formatDuration } from "../ui/format.js";

const PACES = [10, 5, 3, 2, 1].map((seconds) => ({
  value: `${seconds * 1000}`,
  label: `Pace: ${seconds} s a move`,
}));

/**
 * Keeps an element filled from the race. It is drawn anew only when what it shows has changed, so
 * that buttons and links in it keep their focus.
 * @template {HTMLElement} Box @template Facts
 * @param {Box} box
 * @param {Pick<FollowedRace, "watch">} race Or a tournament.
 * @param {AbortSignal} signal
 * @param {() => Facts} read
 * @param {(facts: Facts) => Child} draw
 */
export function live(box, race, signal, read, draw = (facts) => `${facts}`) {
  let drawn = "";
  race.watch(() => {
    const facts = read();
    if (JSON.stringify([facts]) === drawn) return;
    drawn = JSON.stringify([facts]);
    fill(box, draw(facts));
  }, signal);
  return box;
}

/** The time to the race's limit; empty in a daily and after the finish. @param {FollowedRace} race @param {AbortSignal} signal */
export function timeLeft(race, signal) {
  const element = h("span", { class: "race-time-left numeric", role: "timer" });
  const tick = () => {
    const { state, ends_ms, limit_ms } = race.info;
    const runs = state === "running" && limit_ms && ends_ms;
    const text = runs ? `${formatDuration(ends_ms - connection.now() + 999)} left` : "";
    if (element.textContent !== text) element.textContent = text;
  };
  every(250, tick, signal);
  tick();
  return element;
}

/** @param {(bot: {pace_ms: number, key: string}) => Promise<void>} add */
export function botAdder(add) {
  const pace = select(PACES, "5000");
  pace.ariaLabel = "The bot’s pace";
  const send = () => add({ pace_ms: Number(pace.value), key: requestKey() });
  return [pace, button("Add a bot", send, { icon: "bot" })];
}

/** In a tab of its own, which can be sent to a television while this one plays. @param {string} path */
export function screenLink(path) {
  const look = /** @type {const} */ ({ kind: "quiet", size: "small", icon: "expand" });
  const link = linkButton("Big screen", `${path}?screen`, look);
  link.target = "_blank";
  link.classList.add("race-screen-link");
  return link;
}
