// A tournament in words.

import { formatDuration, formatList, formatMoment } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { DealResult, ListedTournament, RoundInfo, TournamentInfo } from "#messages";
import { gradeName, variantName } from "#state/variants.ts";
import { plural, t } from "#words";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

type Announced = TournamentInfo | ListedTournament;

export const tournamentPath = (id: string) => `/tournament/${id}`;

export const tournamentName = ({ name, name_text }: Pick<Announced, "name" | "name_text">) =>
  name_text ? say(name_text, name) : name;

export const dealCount = (count: number) => plural(count, { one: "# deal", other: "# deals" });
export const pointCount = (count: number) => plural(count, { one: "# point", other: "# points" });
export const entrantCount = (count: number) =>
  plural(count, { one: "# entrant", other: "# entrants" });

export function tournamentTerms(tournament: Announced) {
  const { format, deals, variant, grade, cells, weekly } = tournament;
  const isDuel = "against" in tournament && tournament.against;
  return [
    isDuel ? t`Duel` : format === "live" ? t({ message: "Live", context: "format" }) : t`Any time`,
    dealCount(deals),
    variantName(variant),
    cells !== null && plural(cells, { 0: "No cells", one: "# cell", other: "# cells" }),
    grade && gradeName(grade),
    weekly && t`Weekly`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** "Fri 8 Jan, 17:00". */
export const localTime = (ms: number) =>
  formatMoment(ms, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** "2 days, 3 hours", and within a day "3:04:07". */
export function timeToGo(ms: number) {
  if (ms < DAY_MS) return formatDuration(ms + 999);
  const [days, hours] = [Math.floor(ms / DAY_MS), Math.floor((ms % DAY_MS) / HOUR_MS)];
  const parts = [plural(days, { one: "# day", other: "# days" })];
  if (hours) parts.push(plural(hours, { one: "# hour", other: "# hours" }));
  return formatList(parts, "unit");
}

/** How a game ended. In a live tournament, give its round. */
export function resultInWords({ status, elapsed_ms, void: isVoid }: DealResult, round?: RoundInfo) {
  if (status === "won") return isVoid ? t`Not counted` : formatDuration(elapsed_ms);
  if (status === "playing") return t`Playing`;
  if (status === "resigned") return t`Gave up`;
  return round?.ended_by_host ? t`Ended early` : t`Unfinished`;
}
