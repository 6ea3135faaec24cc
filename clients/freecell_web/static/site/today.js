// Today's daily, as the home page and the daily's own page both tell of it.

/** @import { Daily } from "../connection/messages.js" */
/** @import { Variant } from "../variants.js" */
import { connection } from "../connection/connection.js";
import { dailyLeaders } from "../leaderboards/daily-leaders.js";
import { outboxSent } from "../play/outbox.js";
import { every } from "../shell/timers.js";
import { h } from "../ui/dom.js";
import { formatClock, formatDay, formatDuration } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { section } from "../ui/section.js";
import { withVariant } from "./variant-text.js";

/** @param {Variant} variant @param {AbortSignal} signal @returns {Promise<Daily>} */
export async function fetchDaily(variant, signal) {
  await outboxSent();
  return connection.request("daily", { variant: variant.key }, { signal, retry: true });
}

/** @param {Daily} daily */
export function dayName(daily) {
  return formatDay(daily.day, { weekday: "long", day: "numeric", month: "long" });
}

/** Calls a handler once the day is over, by the server's clock. @param {Daily} daily @param {() => void} handler @param {AbortSignal} signal */
export function whenDayEnds(daily, handler, signal) {
  // One long timer would run late on a device that has slept.
  const ended = new AbortController();
  const look = () => {
    if (connection.now() < daily.ends_ms) return;
    ended.abort();
    handler();
  };
  every(1000, look, AbortSignal.any([signal, ended.signal]));
}

/**
 * Counts down to the next deal, and names its hour in local time.
 * @param {Daily} daily
 * @param {() => void} onNewDay
 * @param {AbortSignal} signal
 */
export function nextDealClock(daily, onNewDay, signal) {
  const left = h("b", { class: "numeric" });
  const show = () => {
    left.textContent = formatDuration(daily.ends_ms - connection.now());
  };
  show();
  every(1000, show, signal);
  whenDayEnds(daily, onNewDay, signal);
  const words = [" Next deal in ", left, `, at ${formatClock(daily.ends_ms)}`];
  return h("p", { class: "muted", role: "timer" }, icon("clock"), words);
}

/** @param {Variant} variant @param {AbortSignal} signal */
export function leaders(variant, signal) {
  const more = { label: "See all", href: withVariant("/leaderboard", variant.key) };
  return section("Today’s leaders", dailyLeaders(variant, signal), { panel: true, more });
}
