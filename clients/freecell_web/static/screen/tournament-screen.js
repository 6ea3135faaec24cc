/** @import { DealResult, Entrant, TournamentInfo } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { Rung } from "./ladder.js" */
import { explain } from "../connection/errors.js";
import { FollowedRace } from "../races/followed-race.js";
import { live } from "../races/parts.js";
import { FollowedTournament } from "../tournaments/followed-tournament.js";
import {
  hasPoints,
  medallists,
  resultInWords,
  timeToGo,
  tournamentPath,
  tournamentTerms,
} from "../tournaments/words.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { Ladder } from "./ladder.js";
import {
  coursePart,
  invitation,
  joinCode,
  lobbyScene,
  message,
  part,
  raceScene,
  timeLeft,
} from "./scenes.js";
import { msUntil, Screen } from "./screen.js";

/** After a round, the totals stand in their old order for this long, and then slide. */
const OLD_TOTALS_MS = 2500;
/** So few entrants leave room for the round's plot. */
const FEW = 5;

/** `/tournament/ID?screen`. @param {Page} page */
export async function mount(page) {
  const { signal } = page;
  const tournament = await FollowedTournament.follow(page.params.tournament, signal, {
    plays: false,
  });
  const screen = new Screen(page);
  const path = tournamentPath(tournament.id);
  const start = button("Start now", () => tournament.change("tournament.start"), { kind: "gold" });
  fill(screen.tools, start);
  const drawCode = (/** @type {string | null} */ next) => [
    h("span", null, next ? "Next week" : "Join"),
    joinCode(tournamentPath(next ?? tournament.id), signal),
  ];
  live(screen.corner, tournament, signal, () => tournament.info.next, drawCode);
  screen.clock = () => clockOf(tournament.info);

  tournament.watch(() => {
    const { info } = tournament;
    const { state, phase, format, rounds, deals } = info;
    const isInRounds = state === "running" && rounds.length > 0;
    const round = `Round ${rounds.length} of ${deals}`;
    start.hidden = !info.may_host || state !== "waiting";
    screen.corner.hidden = !info.next && (!isInRounds || rounds.length === deals);
    screen.setHeading(info.name, isInRounds ? round : tournamentTerms(info));
    if (info.cancelled) {
      screen.show("message", "", () => message("Cancelled", "This tournament has no winner."));
    } else if (state === "finished" && !hasPoints(info)) {
      screen.show("message", "unwon", () => message("Finished", "Nobody won a deal."));
    } else if (state === "finished") {
      screen.show("podium", "", (shown) => podiumScene(tournament, shown));
    } else if (state === "running" && format === "anytime") {
      screen.show("open", "", (shown) => [invitation(path, shown), totals(tournament, 3, shown)]);
    } else if (!isInRounds) {
      screen.show("lobby", "", (shown) =>
        lobbyScene(tournament, path, () => lobby(tournament.info), shown),
      );
    } else if (phase === "playing") {
      screen.show("race", round, (shown) => roundScene(screen, tournament, shown));
    } else {
      screen.show("totals", round, (shown) => afterRoundScene(tournament, shown));
    }
  }, signal);
}

/** @param {TournamentInfo} tournament @returns {import("./screen.js").Clock | null} */
function clockOf({ state, phase, starts_ms, ends_ms, next_ms, rounds }) {
  const until = (/** @type {string} */ label, /** @type {number | null} */ atMs) =>
    atMs ? { label, time: timeToGo(msUntil(atMs)) } : null;
  if (state === "finished") return null;
  if (state === "waiting")
    return until("Starts in", starts_ms) ?? { label: "Waiting for the host" };
  if (phase === "playing") return timeLeft(rounds.at(-1)?.ends_ms);
  if (phase === "paused") return { label: "Paused by the host" };
  if (phase === "deserted") return { label: "Waiting for an entrant" };
  if (!phase) return until("Closes in", ends_ms);
  return rounds.length ? until(`Round ${rounds.length + 1} in`, next_ms) : null;
}

/** @param {TournamentInfo} tournament */
function lobby({ standings, entrants, format, phase, next_ms }) {
  const present = standings.filter(({ withdrawn }) => !withdrawn);
  return {
    heading: entrants ? counted(entrants, "entrant") : "Be the first",
    names: present.map(({ player, name, bot, connected }) => {
      return { player, name, bot, faint: format === "live" && !connected };
    }),
    goMs: phase === "countdown" ? next_ms : null,
  };
}

/** A viewer whom a racer has blocked cannot watch the round, and gets the totals.
 * @param {Screen} screen @param {FollowedTournament} tournament @param {AbortSignal} signal */
function roundScene(screen, tournament, signal) {
  const box = h("div", { class: "screen-round" });
  const watching = new AbortController();
  const whileWatching = AbortSignal.any([signal, watching.signal]);
  const showTotals = () => {
    watching.abort();
    if (!signal.aborted) fill(box, totals(tournament, 5, signal));
  };
  const id = tournament.info.rounds.at(-1)?.race ?? "";
  FollowedRace.follow(id, whileWatching, { plays: false }).then(
    (race) => {
      fill(box, raceScene(screen, race, whileWatching));
      race.watch(() => race.refusal && showTotals(), whileWatching);
    },
    (error) => {
      explain(error);
      showTotals();
    },
  );
  return box;
}

/** @param {FollowedTournament} tournament @param {number} columns @param {AbortSignal} signal */
function totals(tournament, columns, signal) {
  const ladder = new Ladder("Totals", { columns, rows: 20 }, signal);
  const heading = h("span");
  tournament.watch(() => {
    heading.textContent = `Standings · ${counted(tournament.info.entrants, "entrant")}`;
    ladder.show(totalRungs(tournament.info.standings));
  }, signal);
  return part(heading, ladder.element);
}

/** @param {FollowedTournament} tournament @param {AbortSignal} signal */
function afterRoundScene(tournament, signal) {
  const number = tournament.info.rounds.length;
  const room = { columns: 2, rows: 16 };
  const round = new Ladder(`Round ${number}`, room, signal);
  const total = new Ladder("Totals", room, signal);
  const gain = (/** @type {Entrant} */ { results }) => results[number - 1]?.points ?? 0;
  let isAdded = number === 1;

  function update() {
    const { standings } = tournament.info;
    round.show(roundRungs(standings, number));
    if (isAdded) return total.show(totalRungs(standings));
    const before = standings.map((one) => ({ ...one, points: one.points - gain(one) }));
    before.sort((one, other) => other.points - one.points);
    total.show(totalRungs(before.map((one, index) => ({ ...one, rank: index + 1 }))));
  }

  tournament.watch(update, signal);
  setTimeout(() => {
    isAdded = true;
    update();
  }, OLD_TOTALS_MS);
  const tables = [part(`Round ${number}`, round.element), part("Totals", total.element)];
  if (tournament.info.entrants > FEW) return tables;
  const race = FollowedRace.follow(tournament.info.rounds[number - 1].race, signal, {
    plays: false,
  });
  return [h("div", { class: "screen-stack" }, tables), coursePart(race)];
}

/** @param {Entrant[]} standings @param {number} number @returns {Rung[]} */
function roundRungs(standings, number) {
  const played = standings.flatMap(({ player, name, bot, results }) => {
    const result = results[number - 1];
    return result ? [{ player, name, bot, result }] : [];
  });
  const time = (/** @type {{result: DealResult}} */ { result }) =>
    result.points ? result.elapsed_ms : Number.MAX_SAFE_INTEGER;
  return played
    .toSorted((one, other) => time(one) - time(other))
    .map(({ result, ...entrant }, index) => ({
      ...entrant,
      place: result.points ? index + 1 : "–",
      medal: true,
      note: resultInWords(result),
      figure: result.points ? `+${result.points}` : "0",
      faint: !result.points,
    }));
}

/** @param {Entrant[]} standings @returns {Rung[]} */
function totalRungs(standings) {
  return standings.map(({ player, name, bot, rank, points, withdrawn }) => ({
    player,
    name,
    bot,
    place: hasPoints({ standings }) ? rank : "–",
    medal: points > 0,
    figure: `${points}`,
    faint: withdrawn,
  }));
}

/** It goes on following, since a ruling can still change it. @param {FollowedTournament} tournament @param {AbortSignal} signal */
function podiumScene(tournament, signal) {
  const podium = h("ol", { class: "screen-podium", "aria-label": "Podium" });
  const others = new Ladder("The other places", { columns: 2, rows: 16 }, signal);
  let drawn = "";
  tournament.watch(() => {
    const best = medallists(tournament.info);
    const rest = totalRungs(tournament.info.standings).slice(best.length);
    others.element.hidden = rest.length === 0;
    others.show(rest);
    if (JSON.stringify(best) !== drawn) fill(podium, best.map(podiumStep));
    drawn = JSON.stringify(best);
  }, signal);
  return [podium, others.element];
}

/** @param {Entrant} entrant */
function podiumStep({ rank, name, bot, points }) {
  const longestWord = Math.max(...name.split(" ").map((word) => word.length));
  return h(
    "li",
    { style: { "--rank": `${rank}`, "--letters": `${longestWord}` } },
    h("bdi", null, name),
    bot && h("small", null, "bot"),
    h("div", { "data-medal": `${rank}` }, h("b", null, rank), counted(points, "point")),
  );
}
