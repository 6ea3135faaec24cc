// What a tournament came to: its podium, and each of its deals.

/** @import { Entrant, TournamentInfo } from "../connection/messages.js" */
/** @import { FollowedTournament } from "./followed-tournament.js" */
import { connection } from "../connection/connection.js";
import { dealPath } from "../play/titles.js";
import { live } from "../races/parts.js";
import { markedName } from "../races/words.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { counted, formatDuration } from "../ui/format.js";
import { section } from "../ui/section.js";
import { medallists } from "./words.js";

/** A tournament and its games are kept for good, but not the races that were its rounds. */
const RACE_KEPT_MS = 90 * 24 * 3_600_000;

/** @param {FollowedTournament} tournament @param {AbortSignal} signal */
export function podium(tournament, signal) {
  const step = (/** @type {Entrant} */ entrant) =>
    h(
      "li",
      { "data-rank": entrant.rank },
      h("bdi", null, markedName(entrant)),
      h(
        "span",
        { class: "tournament-step" },
        h("b", null, entrant.rank),
        " ",
        counted(entrant.points, "point"),
      ),
    );
  const read = () => (tournament.isFinished ? medallists(tournament.info) : []);
  return live(
    h("div", { class: "tournament-part" }),
    tournament,
    signal,
    read,
    (first) =>
      first.length > 0 &&
      h("ol", { class: "tournament-podium", "aria-label": "Podium" }, first.map(step)),
  );
}

/** @param {FollowedTournament} tournament @param {AbortSignal} signal */
export function dealsPanel(tournament, signal) {
  const read = () => {
    const { rounds, phase, numbers, format } = tournament.info;
    const count = format === "live" ? rounds.length - Number(phase === "playing") : numbers.length;
    return Array.from({ length: count }, (_, at) => summary(tournament.info, at));
  };
  return live(
    h("div", { class: "tournament-part" }),
    tournament,
    signal,
    read,
    (deals) =>
      deals.length > 0 &&
      section("The deals", h("ol", { class: "list tournament-deals" }, deals.map(line)), {
        panel: true,
      }),
  );
}

/** @param {TournamentInfo} info @param {number} at */
function summary({ fastest, rounds, numbers, variant, cells }, at) {
  return {
    deal: at + 1,
    win: fastest[at],
    race: connection.now() < rounds[at]?.starts_ms + RACE_KEPT_MS && rounds[at].race,
    again: numbers[at] && dealPath(variant, numbers[at], { cells }),
  };
}

/** @param {ReturnType<typeof summary>} deal */
function line({ deal, win, race, again }) {
  const small = /** @type {const} */ ({ size: "small" });
  const fastest = win
    ? ["Fastest: ", h("bdi", null, markedName(win)), `, ${formatDuration(win.elapsed_ms)}`]
    : "No win counted";
  return h(
    "li",
    null,
    h("span", { class: "race-who" }, h("strong", null, `Deal ${deal}`), h("small", null, fastest)),
    h(
      "span",
      { class: "row" },
      win && linkButton("Replay", `/game/${win.game}`, small),
      race && linkButton("The race", `/race/${race}`, small),
      again && linkButton("Play it", again, small),
    ),
  );
}
