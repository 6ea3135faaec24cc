// Times, numbers and lists in the reader's language. Moments are in the reader's time zone.

import { selectOrdinal, t } from "#words";
import { intl } from "./intl.ts";
import { language, locale } from "./language.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "4:07" or "1:04:07"; with tenths, "4:07.3". */
export function formatDuration(ms: number, { tenths = false } = {}) {
  const whole = (unit: number) => Math.floor(Math.max(ms, 0) / unit);
  const padded = (unit: number) => String(whole(unit) % 60).padStart(2, "0");
  const head = whole(HOUR) ? `${whole(HOUR)}:${padded(MINUTE)}` : whole(MINUTE);
  return `${head}:${padded(SECOND)}${tenths ? `.${whole(100) % 10}` : ""}`;
}

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions) =>
  intl(Intl.NumberFormat, locale.value, options).format(value);

/** "42%", given 42. */
export const formatPercent = (percent: number, maximumFractionDigits = 0) =>
  formatNumber(percent / 100, { style: "percent", maximumFractionDigits });

/** "A, B and C", or with "disjunction", "A, B or C". */
export const formatList = (items: string[], type: Intl.ListFormatType = "conjunction") =>
  intl(Intl.ListFormat, locale.value, { type }).format(items);

/** A moment, with a clock of 12 or 24 hours as is usual where the reader lives. */
export function formatMoment(ms: number, parts: Intl.DateTimeFormatOptions) {
  const base = locale.value.split("-")[0];
  const regional = navigator.languages.find((tag) => tag.split("-")[0] === base);
  return intl(Intl.DateTimeFormat, regional ?? locale.value, {
    ...parts,
    numberingSystem: "latn",
  }).format(ms);
}

/** The time of day. */
export const formatClock = (ms: number) => formatMoment(ms, { timeStyle: "short" });

/** A daily's date, given as YYYY-MM-DD, the same in every time zone. */
export function formatDay(
  day: string,
  parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long", year: "numeric" },
) {
  return intl(Intl.DateTimeFormat, locale.value, { ...parts, timeZone: "UTC" }).format(
    new Date(day),
  );
}

/** "25 Dec 2026". */
export const formatDate = (ms: number) =>
  intl(Intl.DateTimeFormat, locale.value, { dateStyle: "medium" }).format(ms);

/** "just now", "5 minutes ago", "yesterday", then the date. */
export function formatAgo(ms: number, nowMs: number) {
  const age = nowMs - ms;
  const words = intl(Intl.RelativeTimeFormat, locale.value, { numeric: "auto" });
  if (age < MINUTE) return t`just now`;
  if (age < HOUR) return words.format(-Math.floor(age / MINUTE), "minute");
  if (age < DAY) return words.format(-Math.floor(age / HOUR), "hour");
  if (age < 7 * DAY) return words.format(-Math.floor(age / DAY), "day");
  return formatDate(ms);
}

/** "1st", "1,022nd". */
export const ordinal = (rank: number) =>
  selectOrdinal(rank, { one: "#st", two: "#nd", few: "#rd", other: "#th" });

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A user's text for a plain string, such that its direction moves no word beside it. */
export const isolate = (text: string) =>
  RIGHT_TO_LEFT.test(text) || language.value === "ar" ? `\u2068${text}\u2069` : text;

/** A whole number as anyone types it: "11,982", "11.982", "#11 982", "١١٩٨٢". Null if it is none. */
export function parseWhole(typed: string): number | null {
  const text = typed
    .trim()
    .replace(/^[#＃№]\s*/, "")
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const isWhole = /^(\d+|\d{1,3}((?:[,.'’٬_\s]\d{2,3})*[,.'’٬_\s]\d{3}))$/.test(text);
  return isWhole ? Number(text.replace(/\D/g, "")) : null;
}
