import { formatDay, formatNumber } from "#i18n/format.ts";
import { plural, t } from "#words";

/** 150 is "×1.5". */
export const formatHandicap = (handicap: number) => `×${formatNumber(handicap / 100)}`;

export const countPoints = (points: number) =>
  plural(points, { one: "# point", other: "# points" });

/** "Jan–Mar 2027", given its first Monday. */
export function seasonName(day: string) {
  const lastMonth = `${day.slice(0, 5)}${String(Number(day.slice(5, 7)) + 2).padStart(2, "0")}-01`;
  const [first, last] = [day, lastMonth].map((one) => formatDay(one, { month: "short" }));
  const year = day.slice(0, 4);
  return t`${first}–${last} ${year}`;
}

export const handicapRule = () =>
  t`A handicap divides your times by how far you are usually behind the club’s fastest, so everyone races their own form.`;
