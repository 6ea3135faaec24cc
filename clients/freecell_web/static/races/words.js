// A race in words.

import { GRADES } from "../play/titles.js";
import { withCells } from "../site/variant-text.js";
/** @import { RaceInfo, RacerInfo } from "../connection/messages.js" */
import { counted, formatDuration } from "../ui/format.js";
import { chatSafe, publicUrl } from "../ui/share.js";
import { VARIANTS } from "../variants.js";

export const TIME_LIMITS = [3, 5, 10, 15, 30, 60].map((minutes) => ({
  value: `${minutes * 60_000}`,
  label: counted(minutes, "minute"),
}));

export const MEDALS = ["🥇", "🥈", "🥉"];

/** @type {Record<string, string>} */
const OUT = { resigned: "Gave up", absent: "Absent" };

/** In place of `solved`, for those who are listed after all who show progress. @type {Record<string, number>} */
const BEHIND_ALL = { hidden: -1, resigned: -2, absent: -3 };

/** @param {RacerInfo} racer */
export const isOut = ({ status }) => status in OUT;

/** Whether all the others have left or missed the go. @param {RaceInfo} race @param {RacerInfo} [racer] */
export const isLastOneIn = ({ racers }, racer) =>
  racer !== undefined && racers.every((one) => isOut(one) !== (one === racer));

/** @param {RaceInfo} race */
export const canBeCompared = ({ state, racers }) =>
  state === "finished" && racers.filter(({ game }) => game).length > 1;

/** @param {RaceInfo} race */
export const awayLimit = ({ away_limit_ms }) => counted((away_limit_ms ?? 0) / 1000, "second");

/** @param {RaceInfo} race */
export const timedOutInWords = (race) =>
  `You were away for ${awayLimit(race)}, which ends a rated game.`;

/** @param {{name: string, bot: boolean}} player */
export const markedName = ({ name, bot }) => (bot ? `${name} (bot)` : name);

/** @param {number} change */
export const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

/** @param {RaceInfo} race */
export const raceTitle = ({ variant, cells, rated }) =>
  `${rated ? "Rated " : ""}${VARIANTS[variant].name} race${withCells(cells)}`;

/** @param {RaceInfo} race */
export function raceTerms({ source, deal, grade, limit_ms, watchers }) {
  const unnamed = { daily: "Today’s daily", deal: "A numbered deal" }[source] ?? "A secret deal";
  return [
    deal ? `Deal ${deal}` : unnamed,
    grade && GRADES[grade - 1],
    limit_ms && counted(Math.round(limit_ms / 60_000), "minute"),
    watchers && `${watchers.toLocaleString("en")} watching`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** How a racer stands: a time, how far they have come, or why they are out. @param {RacerInfo} racer */
export function score({ status, elapsed_ms, home, solved, hidden, timed_out }) {
  if (hidden) return "Hidden";
  if (timed_out) return "Dropped out";
  if (status === "won") return formatDuration(elapsed_ms, { tenths: true });
  // At the time limit, cards home decide the places.
  if (status === "expired") return `${home} home`;
  return OUT[status] ?? `${solved}%`;
}

/** The racers from first to last, as the race stands. @param {RaceInfo} race */
export function inOrder({ racers }) {
  const key = (/** @type {RacerInfo} */ { place, status, solved, hidden }) =>
    place ?? 1000 - (BEHIND_ALL[hidden ? "hidden" : status] ?? solved);
  return racers.toSorted((one, other) => key(one) - key(other));
}

/** For a chat: the podium, the sharer's own place, and nothing of the deal.
 * @param {RaceInfo} race @param {RacerInfo} [me] */
export function resultsText(race, me) {
  const placed = inOrder(race).filter(({ place }) => place);
  const line = (/** @type {RacerInfo} */ racer) => {
    const { place } = racer;
    const mark = (!isOut(racer) && MEDALS[Number(place) - 1]) || `${place}.`;
    return `${mark} ${chatSafe(markedName(racer))} · ${score(racer)}`;
  };
  return [
    `${raceTitle(race)} · ${counted(placed.length, "racer")}`,
    ...placed.filter((racer, index) => index < MEDALS.length || racer === me).map(line),
    publicUrl(`/race/${race.id}`),
  ].join("\n");
}
