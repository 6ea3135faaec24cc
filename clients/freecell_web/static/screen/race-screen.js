/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { FollowedRace } from "../races/followed-race.js";
import { inOrder, isOut, raceTerms, raceTitle } from "../races/words.js";
import { navigate, replaceAddress } from "../shell/router.js";
import { every } from "../shell/timers.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted, formatDuration } from "../ui/format.js";
import { Ladder } from "./ladder.js";
import { coursePart, lobbyScene, message, part, racerRung, raceScene, timeLeft } from "./scenes.js";
import { Screen } from "./screen.js";

/** Results stay at least this long, unless the rematch begins. */
const RESULTS_MS = 15_000;

/** `/race/ID?screen`: the race, and each rematch after it. @param {Page} page */
export async function mount(page) {
  const screen = new Screen(page);
  let following = new AbortController();
  /** The races before the one that is shown, for when a rematch's lobby is left. @type {string[]} */
  const earlier = [];

  /** @param {string} id */
  async function follow(id) {
    following.abort();
    following = new AbortController();
    const signal = AbortSignal.any([page.signal, following.signal]);
    const race = await FollowedRace.follow(id, signal, { plays: false });
    const { tournament } = race.info;
    if (tournament) return navigate(`/tournament/${tournament}?screen`, { replace: true });
    replaceAddress(`/race/${id}?screen`);
    showRace(screen, race, signal);

    let finishedAt = Infinity;
    const goOn = () => {
      const { rematch, rematch_begun } = race.info;
      if (race.isFinished) finishedAt = Math.min(finishedAt, performance.now());
      const wasSeen = rematch_begun || performance.now() > finishedAt + RESULTS_MS;
      if (race.refusal) goBack();
      else if (race.isFinished && rematch && wasSeen) {
        earlier.push(id);
        follow(rematch).catch(goBack);
      }
    };
    every(1000, goOn, signal);
  }

  function goBack() {
    const id = earlier.pop();
    if (id && !page.signal.aborted) follow(id).catch(goBack);
  }

  await follow(page.params.race);
}

/** @param {Screen} screen @param {FollowedRace} race @param {AbortSignal} signal */
function showRace(screen, race, signal) {
  const start = button("Start the race", () => race.change("race.start"), { kind: "gold" });
  fill(screen.tools, start);
  screen.clock = () => clockOf(race);
  race.watch(() => {
    const { id, info, refusal } = race;
    start.hidden = !race.isHost || info.state !== "waiting" || info.racers.length < 2;
    screen.setHeading(raceTitle(info), raceTerms({ ...info, watchers: 0 }));
    if (refusal) screen.show("message", id, () => message("This race is closed", refusal));
    else if (race.isFinished) screen.show("results", id, (shown) => resultsScene(race, shown));
    else if (race.hasBegun) screen.show("race", id, (shown) => raceScene(screen, race, shown));
    else
      screen.show("lobby", id, (shown) =>
        lobbyScene(race, `/race/${id}`, () => lobby(race), shown),
      );
  }, signal);
}

/** @param {FollowedRace} race @returns {import("./screen.js").Clock | null} */
function clockOf({ info, refusal }) {
  const { state, limit_ms, starts_ms, ends_ms, rematch } = info;
  if (refusal) return null;
  if (state === "waiting") return { label: "Waiting for the host" };
  if (state === "finished") return rematch ? { label: "A rematch is gathering" } : null;
  if (state !== "running") return null;
  if (limit_ms) return timeLeft(ends_ms);
  return { label: "Time", time: formatDuration(connection.now() - (starts_ms ?? 0)) };
}

/** @param {FollowedRace} race */
function lobby({ info: { racers, state, starts_ms } }) {
  return {
    heading: counted(racers.length, "racer"),
    names: racers.map(({ player, name, bot, ready }) => ({ player, name, bot, faint: !ready })),
    goMs: state === "countdown" ? starts_ms : null,
  };
}

/** @param {FollowedRace} race @param {AbortSignal} signal */
function resultsScene(race, signal) {
  const placed = () => inOrder(race.info).filter(({ place }) => place);
  const results = new Ladder("Results", { columns: 1, rows: 14 }, signal);
  race.watch(
    () => results.show(placed().map((one, at) => ({ ...racerRung(one, at), bar: 0 }))),
    signal,
  );
  const [winner, ...level] = placed().filter((racer) => racer.place === 1 && !isOut(racer));
  const heading = winner && !level.length ? [h("bdi", null, winner.name), " wins"] : "Results";
  return [part(heading, results.element), coursePart(Promise.resolve(race))];
}
