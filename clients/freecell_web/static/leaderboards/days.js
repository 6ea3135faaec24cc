// Days, weeks and months. A day is YYYY-MM-DD, the same in every time zone.

import { formatDay } from "../ui/format.js";

/** @typedef {"day" | "week" | "month"} Period */

/** @param {string} day @param {number} count */
export function addDays(day, count) {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + count);
  return date.toISOString().slice(0, 10);
}

/** Whether text from an address names a real day. @param {string} text */
export const isDay = (text) =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));

/** From 0 for Monday. @param {string} day */
export const weekday = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @param {Period} period @param {string} day */
function firstDay(period, day) {
  if (period === "month") return `${day.slice(0, 8)}01`;
  return period === "week" ? addDays(day, -weekday(day)) : day;
}

/** The first day of the next period, or of the one before. @param {Period} period @param {string} day @param {1 | -1} direction */
export function step(period, day, direction) {
  const longest = { day: 1, week: 7, month: 31 }[period];
  return firstDay(period, addDays(firstDay(period, day), direction > 0 ? longest : -1));
}

/** @param {Period} period @param {string} day @param {string} today */
export function periodName(period, day, today) {
  const first = firstDay(period, day);
  if (period === "month") return formatDay(first, { month: "long", year: "numeric" });
  if (first === firstDay(period, today)) return period === "day" ? "Today" : "This week";
  const year = first.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const date = formatDay(first, { day: "numeric", month: "short", year });
  return period === "week" ? `Week of ${date}` : `${formatDay(day, { weekday: "short" })} ${date}`;
}

/** The address at which an earlier day's deal is played. @param {string} variant @param {string} day */
export const dailyPath = (variant, day) =>
  `/daily?day=${day}${variant === "freecell" ? "" : `&variant=${variant}`}`;
