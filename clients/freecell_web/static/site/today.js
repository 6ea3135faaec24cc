// Today's daily, as the home page and the daily's own page both tell of it.

/** @import { Daily } from "../connection/messages.js" */
/** @import { Variant } from "../variants.js" */
import { connection } from "../connection/connection.js";
import { dailyLeaders } from "../leaderboards/daily-leaders.js";
import { every } from "../shell/timers.js";
import { h } from "../ui/dom.js";
import { formatClock, formatDay, formatDuration } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { section } from "../ui/section.js";
import { withVariant } from "./variant-text.js";

/** @param {Variant} variant @param {AbortSignal} signal @returns {Promise<Daily>} */
export function fetchDaily(variant, signal) {
  return connection.request("daily", { variant: variant.key }, { signal, retry: true });
}

/** @param {Daily} daily */
export function dayName(daily) {
  return formatDay(daily.day, { weekday: "long", day: "numeric", month: "long" });
}

/**
 * Counts down to the next deal, and names its hour in local time.
 * @param {Daily} daily
 * @param {() => void} onNewDay
 * @param {AbortSignal} signal
 */
export function nextDealClock(daily, onNewDay, signal) {
  const left = h("b", { class: "numeric" });
  const msLeft = () => daily.ends_ms - connection.now();
  const show = () => {
    left.textContent = formatDuration(msLeft());
  };
  const ended = new AbortController();
  const tick = () => {
    show();
    if (msLeft() > 0) return;
    ended.abort();
    onNewDay();
  };
  show();
  every(1000, tick, AbortSignal.any([signal, ended.signal]));
  const words = [" Next deal in ", left, `, at ${formatClock(daily.ends_ms)}`];
  return h("p", { class: "muted", role: "timer" }, icon("clock"), words);
}

/** @param {Variant} variant @param {AbortSignal} signal */
export function leaders(variant, signal) {
  const more = { label: "See all", href: withVariant("/leaderboard", variant.key) };
  return section("Today’s leaders", dailyLeaders(variant, signal), { panel: true, more });
}
