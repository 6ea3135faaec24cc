// Pieces that several of a race's views show.

/** @import { Child } from "../ui/dom.js" */
/** @import { FollowedRace } from "./followed-race.js" */
import { connection } from "../connection/connection.js";
import { every } from "../shell/timers.js";
import { fill, h } from "../ui/dom.js";
import { formatDuration } from "../ui/format.js";

/**
 * Keeps an element filled from the race. It is drawn anew only when what it shows has changed, so
 * that buttons and links in it keep their focus.
 * @template {HTMLElement} Box @template Facts
 * @param {Box} box
 * @param {FollowedRace} race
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
    element.textContent = runs ? `${formatDuration(ends_ms - connection.now() + 999)} left` : "";
  };
  every(250, tick, signal);
  tick();
  return element;
}
