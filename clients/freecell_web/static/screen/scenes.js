// The scenes that races and tournaments share.

/** @import { RacerInfo } from "../connection/messages.js" */
/** @import { FollowedRace } from "../races/followed-race.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Rung } from "./ladder.js" */
/** @import { Clock, Screen } from "./screen.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { qrCode } from "../players/link-box.js";
import { withRacers } from "../races/course.js";
import { coursePlot } from "../races/course-plot.js";
import { inOrder, isOut, score } from "../races/words.js";
import { every } from "../shell/timers.js";
import { fill, h } from "../ui/dom.js";
import { formatDuration, ordinal } from "../ui/format.js";
import { publicUrl } from "../ui/share.js";
import { Ladder } from "./ladder.js";
import { leaderBoards } from "./leader-boards.js";
import { msUntil } from "./screen.js";

const URGENT_MS = 30_000;

/** @typedef {{watch: (show: () => void, signal: AbortSignal) => void}} Followed */

/** @param {Child} heading @param {Child} content */
export const part = (heading, content) =>
  h("div", { class: "screen-part" }, h("h2", null, heading), content);

/** @param {string} title @param {string} text */
export const message = (title, text) =>
  h("div", { class: "screen-message" }, h("h2", null, title), h("p", null, text));

/** @param {string} path @param {AbortSignal} signal */
export function joinCode(path, signal) {
  const box = h("div", { class: "screen-code" });
  connection
    .request("qr", { text: publicUrl(path) }, { signal, retry: true })
    .then(({ rows }) => fill(box, qrCode(rows)), explain);
  return box;
}

/** @param {string} path @param {AbortSignal} signal */
export function invitation(path, signal) {
  const address = publicUrl(path).replace(/^https?:\/\//, "");
  return h(
    "div",
    { class: "screen-invitation" },
    h("h2", null, "Scan to join"),
    joinCode(path, signal),
    h("p", null, address),
  );
}

/**
 * The way in and everyone who has come, and then the count to the go.
 * @param {Followed} followed
 * @param {string} path
 * @param {() => {heading: string, names: Rung[], goMs: number | null}} read
 * @param {AbortSignal} signal
 */
export function lobbyScene(followed, path, read, signal) {
  const names = new Ladder("Who is here", { columns: 5, rows: 20, single: 6 }, signal);
  const [heading, count] = [h("span"), h("p", { class: "screen-count numeric" })];
  const tick = () => {
    const { goMs } = read();
    const text = goMs === null ? "" : `${msUntil(goMs) / 1000 || "Go"}`;
    if (count.textContent !== text) count.textContent = text;
  };
  every(100, tick, signal);
  followed.watch(() => {
    const now = read();
    heading.textContent = now.heading;
    names.show(now.names);
    tick();
  }, signal);
  return [count, invitation(path, signal), part(heading, names.element)];
}

/** The standings, beside the leaders' boards if those may be seen. @param {Screen} screen @param {FollowedRace} race @param {AbortSignal} signal */
export function raceScene(screen, race, signal) {
  const wide = new Ladder("Standings", { columns: 5, rows: 20 }, signal);
  const narrow = new Ladder("Standings", { columns: 1, rows: 16 }, signal);
  const standings = h("div", { class: "screen-standings" });
  const racers = () => inOrder(race.info).filter(({ game }) => game);
  const arrange = (/** @type {number} */ count) => {
    const ladder = count ? narrow : wide;
    // Boards that show everyone are the standings.
    standings.hidden = count === racers().length;
    if (ladder.element.parentNode !== standings) fill(standings, ladder.element);
    ladder.show(racers().map(racerRung));
  };
  announceFinishes(screen, race, signal);
  return [standings, leaderBoards(race, arrange, signal)];
}

/** The plot of a finished race. It takes no room if there is none. @param {Promise<FollowedRace>} followed */
export function coursePart(followed) {
  const box = h("div", { class: "screen-course" });
  const draw = async (/** @type {FollowedRace} */ race) => {
    const courses = withRacers(race.info, (await race.ask("race.courses")).courses);
    if (courses.length) fill(box, part("How it went", coursePlot(courses)));
  };
  followed.then(draw).catch(explain);
  return box;
}

/** @param {number | null | undefined} endsMs @returns {Clock | null} */
export function timeLeft(endsMs) {
  if (!endsMs) return null;
  const leftMs = msUntil(endsMs);
  return { label: "Time left", time: formatDuration(leftMs), urgent: leftMs <= URGENT_MS };
}

/** @param {RacerInfo} racer @param {number} index @returns {Rung} */
export function racerRung(racer, index) {
  const { player, name, bot, status, place, hidden, connected } = racer;
  return {
    player,
    name,
    bot,
    place: place ?? (hidden || isOut(racer) ? "–" : index + 1),
    medal: place !== null && !isOut(racer),
    note: status === "playing" && !connected ? "away" : "",
    figure: score(racer),
    bar: isOut(racer) ? 0 : racer.solved,
    faint: isOut(racer),
  };
}

/** @param {Screen} screen @param {FollowedRace} race @param {AbortSignal} signal */
function announceFinishes(screen, race, signal) {
  const winners = () => inOrder(race.info).filter(({ status }) => status === "won");
  const told = new Set(winners().map(({ game }) => game));
  const tell = () => {
    for (const racer of winners().filter(({ game }) => !told.has(game))) {
      told.add(racer.game);
      const how = ` finishes ${ordinal(racer.place ?? told.size)} in ${score(racer)}`;
      screen.announce([h("bdi", null, racer.name), how]);
    }
  };
  race.watch(tell, signal);
  // The last finish may come with the news that ends this scene.
  signal.addEventListener("abort", tell);
}
