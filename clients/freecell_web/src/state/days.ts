// Days, weeks and months. A day is YYYY-MM-DD, the same in every time zone.

import { formatDay } from "#i18n/format.ts";
import { t } from "#words";

export type Period = "day" | "week" | "month";

export function addDays(day: string, count: number) {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + count);
  return date.toISOString().slice(0, 10);
}

/** Whether text from an address names a real day. */
export const isDay = (text: string) =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));

/** From 0 for Monday. */
export const weekday = (day: string) => (new Date(day).getUTCDay() + 6) % 7;

export function firstDay(period: Period, day: string) {
  if (period === "month") return `${day.slice(0, 8)}01`;
  return period === "week" ? addDays(day, -weekday(day)) : day;
}

/** The first day of the next period, or of the one before. */
export function step(period: Period, day: string, direction: 1 | -1) {
  const longest = { day: 1, week: 7, month: 31 }[period];
  return firstDay(period, addDays(firstDay(period, day), direction > 0 ? longest : -1));
}

export function periodName(period: Period, day: string, today: string) {
  const first = firstDay(period, day);
  if (period === "month") return formatDay(first, { month: "long", year: "numeric" });
  if (first === firstDay(period, today)) return period === "day" ? t`Today` : t`This week`;
  const year = first.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const parts = { day: "numeric", month: "short", year } as const;
  if (period === "day") return formatDay(day, { ...parts, weekday: "short" });
  return t`Week of ${{ date: formatDay(first, parts) }}`;
}

/** "Friday 25 December". */
export const dayName = (day: string) =>
  formatDay(day, { weekday: "long", day: "numeric", month: "long" });

/** The address at which an earlier day's deal is played. */
export const dailyPath = (variant: string, day: string) =>
  `/daily?day=${day}${variant === "freecell" ? "" : `&variant=${variant}`}`;
