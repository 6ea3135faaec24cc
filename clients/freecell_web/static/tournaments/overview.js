// A tournament seen whole: before its start, while it runs, and after its finish.

/** @import { Page } from "../shell/router.js" */
/** @import { FollowedTournament } from "./followed-tournament.js" */
import { explain } from "../connection/errors.js";
import { boards } from "../races/boards.js";
import { FollowedRace } from "../races/followed-race.js";
import { live, screenLink, timeLeft } from "../races/parts.js";
import { standings } from "../races/standings.js";
import { fill, h } from "../ui/dom.js";
import { hostPanel } from "./hosting.js";
import { dealsPanel } from "./results.js";
import { stage } from "./stage.js";
import { standingsPanel } from "./standings.js";
import { tournamentPath } from "./words.js";

/** @param {Page} page @param {FollowedTournament} tournament */
export function showOverview(page, tournament) {
  const { root, signal } = page;
  const lead = h(
    "div",
    { class: "stack" },
    stage(page, tournament),
    hostPanel(tournament, signal),
    screenLink(tournamentPath(tournament.id)),
  );
  const parts = [presentRound, standingsPanel, dealsPanel].map((part) => part(tournament, signal));
  fill(root, h("div", { class: "tournament" }, lead, h("div", { class: "stack" }, parts)));
  scrollTo(0, 0);
}

/** The race that is being played, if one is. @param {FollowedTournament} tournament @param {AbortSignal} signal */
function presentRound(tournament, signal) {
  let shown = new AbortController();
  const read = () => tournament.info.phase === "playing" && tournament.info.rounds.at(-1)?.race;
  return live(h("div", { class: "tournament-part" }), tournament, signal, read, (id) => {
    shown.abort();
    shown = new AbortController();
    return id && round(id, tournament.info.rounds.length, AbortSignal.any([signal, shown.signal]));
  });
}

/** @param {string} id @param {number} number @param {AbortSignal} signal */
function round(id, number, signal) {
  const section = h("section", { class: "felt race-overview stack" });
  const heading = h("h2", null, `Round ${number}`);
  const refuse = (/** @type {string} */ why) => fill(section, heading, h("p", null, why));
  FollowedRace.follow(id, signal).then(
    (race) => {
      fill(
        section,
        h("div", { class: "row spread" }, heading, timeLeft(race, signal)),
        standings(race, signal),
        boards(race, signal),
      );
      race.watch(() => race.refusal && refuse(race.refusal), signal);
    },
    (error) => refuse(explain(error)),
  );
  return section;
}
