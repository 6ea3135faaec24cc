// Times and numbers in the words of the site. Moments are shown in the visitor's time zone.

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "4:07" or "1:04:07"; with tenths, "4:07.3". @param {number} ms @param {{tenths?: boolean}} [options] */
export function formatDuration(ms, { tenths = false } = {}) {
  const whole = (/** @type {number} */ unit) => Math.floor(Math.max(ms, 0) / unit);
  const padded = (/** @type {number} */ unit) => String(whole(unit) % 60).padStart(2, "0");
  const head = whole(HOUR) ? `${whole(HOUR)}:${padded(MINUTE)}` : whole(MINUTE);
  return `${head}:${padded(SECOND)}${tenths ? `.${whole(100) % 10}` : ""}`;
}

/** The time of day, as the visitor's locale writes it. @param {number} ms */
export function formatClock(ms) {
  return new Date(ms).toLocaleTimeString([], { timeStyle: "short" });
}

/**
 * A daily's date, the same in every time zone.
 * @param {string} day YYYY-MM-DD
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function formatDay(day, parts = { day: "numeric", month: "long", year: "numeric" }) {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** "25 Dec 2026". @param {number} ms */
export function formatDate(ms) {
  return new Date(ms).toLocaleDateString("en-GB", { dateStyle: "medium" });
}

/** "just now", "5 minutes ago", "yesterday", then the date. @param {number} ms @param {number} nowMs */
export function formatAgo(ms, nowMs) {
  const age = nowMs - ms;
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (age < MINUTE) return "just now";
  if (age < HOUR) return words.format(-Math.floor(age / MINUTE), "minute");
  if (age < DAY) return words.format(-Math.floor(age / HOUR), "hour");
  if (age < 7 * DAY) return words.format(-Math.floor(age / DAY), "day");
  return formatDate(ms);
}

/** "1 move", "1,204 moves". @param {number} count @param {string} noun @param {string} [plural] */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/** "1st", "1,022nd". @param {number} rank */
export function ordinal(rank) {
  const form = new Intl.PluralRules("en", { type: "ordinal" }).select(rank);
  return rank.toLocaleString("en") + SUFFIXES[form];
}
