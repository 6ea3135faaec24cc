// A tournament in words.

/** @import { DealResult, ListedTournament, TournamentInfo } from "../connection/messages.js" */
import { GRADES } from "../play/titles.js";
import { MEDALS, markedName } from "../races/words.js";
import { counted, formatDuration } from "../ui/format.js";
import { chatSafe, publicUrl } from "../ui/share.js";
import { VARIANTS } from "../variants.js";

const DAY_MS = 24 * 3_600_000;

export const POINTS_IN_WORDS =
  "A win scores 50, and up to 50 more for its speed against the fastest win of that deal. " +
  "Equal points go to the lesser total time.";

/** @param {string} id */
export const tournamentPath = (id) => `/tournament/${id}`;

/** @param {TournamentInfo | ListedTournament} tournament */
export function tournamentTerms({ format, deals, variant, grade, cells, weekly }) {
  return [
    format === "live" ? "Live" : "Any time",
    counted(deals, "deal"),
    VARIANTS[variant].name,
    cells !== null && (cells ? counted(cells, "cell") : "No cells"),
    grade && GRADES[grade - 1],
    weekly && "Weekly",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** In the visitor's own zone, and as their locale writes it: "Fri 8 Jan, 17:00". @param {number} ms */
export const localTime = (ms) =>
  new Date(ms).toLocaleString([], {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** "2 days 3 hours", and within a day "3:04:07". @param {number} ms */
export function timeToGo(ms) {
  if (ms < DAY_MS) return formatDuration(ms + 999);
  const hours = Math.floor((ms % DAY_MS) / 3_600_000);
  return `${counted(Math.floor(ms / DAY_MS), "day")} ${hours ? counted(hours, "hour") : ""}`.trim();
}

/** How a game ended. @param {DealResult} result */
export function resultInWords({ status, elapsed_ms, void: isVoid }) {
  if (status === "won") return isVoid ? "Not counted" : formatDuration(elapsed_ms);
  return { playing: "Playing", resigned: "Gave up" }[status] ?? "Timed out";
}

/** Until then all are level, and a rank would claim too much. @param {Pick<TournamentInfo, "standings">} tournament */
export const hasPoints = ({ standings }) => Boolean(standings[0]?.points);

/** Those of the first three places who have points. @param {TournamentInfo} tournament */
export const medallists = ({ standings, cancelled }) =>
  cancelled ? [] : standings.filter(({ points }) => points > 0).slice(0, MEDALS.length);

/** For a chat. It tells nothing of the cards. @param {TournamentInfo} tournament */
export function resultsText(tournament) {
  const { id, name, entrants } = tournament;
  const podium = medallists(tournament).map(
    (one) => `${MEDALS[one.rank - 1]} ${chatSafe(markedName(one))} · ${one.points}`,
  );
  const facts = `${tournamentTerms(tournament)} · ${counted(entrants, "entrant")}`;
  return [chatSafe(name), facts, ...podium, publicUrl(tournamentPath(id))].join("\n");
}
