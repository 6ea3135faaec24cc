// Lists of tournaments, for the race page, a club and a profile.

/** @import { ListedTournament, Requests } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { markedName } from "../races/words.js";
import { h } from "../ui/dom.js";
import { counted, formatDate, ordinal } from "../ui/format.js";
import { useStyles } from "../ui/styles.js";
import { localTime, tournamentPath, tournamentTerms } from "./words.js";

useStyles(import.meta.url, "./lists.css");

/** The public ones, a club's or a player's. @param {Requests["tournaments"]} whose @param {AbortSignal} signal */
export async function fetchTournaments(whose, signal) {
  return (await connection.request("tournaments", whose, { signal, retry: true })).tournaments;
}

/** @param {ListedTournament[]} tournaments */
export function tournamentList(tournaments) {
  return h("ul", { class: "list tournament-list" }, tournaments.map(line));
}

/** @param {ListedTournament} tournament */
function line(tournament) {
  const { id, name, state, entered, entrants, placing, winner } = tournament;
  const badge =
    placing && winner
      ? h(
          "span",
          { class: ["badge", placing.rank === 1 && "good"] },
          `${ordinal(placing.rank)} of ${entrants}`,
        )
      : entered && state !== "finished" && h("span", { class: "badge good" }, "Entered");
  return h(
    "li",
    null,
    h(
      "div",
      null,
      h("a", { href: tournamentPath(id) }, h("bdi", null, name)),
      h("small", null, when(tournament)),
      h("small", null, `${tournamentTerms(tournament)} · ${counted(entrants, "entrant")}`),
    ),
    badge,
  );
}

/** @param {ListedTournament} tournament */
function when({ state, starts_ms, ends_ms, winner }) {
  if (state === "waiting")
    return starts_ms ? `Starts ${localTime(starts_ms)}` : "Waiting for its host";
  if (state === "running") return ends_ms ? `Open until ${localTime(ends_ms)}` : "Being played now";
  return [formatDate(ends_ms ?? 0), winner && [" · Won by ", h("bdi", null, markedName(winner))]];
}
