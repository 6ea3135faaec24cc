// A race seen whole: live for watchers and for racers who are done, and then its results.

/** @import { RaceInfo, RacerInfo } from "../connection/messages.js" */
import { explain } from "../connection/errors.js";
import { reactionBubbles, reactionButtons } from "../play/reactions.js";
import { dealPath } from "../play/titles.js";
/** @import { Page } from "../shell/router.js" */
/** @import { FollowedRace } from "./followed-race.js" */
import { withVariant } from "../site/variant-text.js";
import { button, linkButton } from "../ui/buttons.js";
import { dataTable, rankMark } from "../ui/data-table.js";
import { fill, h } from "../ui/dom.js";
import { playerLink } from "../ui/player-link.js";
import { shareText } from "../ui/share.js";
import { boards } from "./boards.js";
import { withRacers } from "./course.js";
import { coursePlot } from "./course-plot.js";
import { headToHead, outcome, rematchButton } from "./outcome.js";
import { live, screenLink, timeLeft } from "./parts.js";
import { standings } from "./standings.js";
import {
  canBeCompared,
  inOrder,
  isOut,
  raceTerms,
  raceTitle,
  resultsText,
  score,
  signed,
} from "./words.js";

/** @param {Page} page @param {FollowedRace} race */
export function showOverview({ root, signal, setTitle }, race) {
  setTitle(raceTitle(race.info));
  const running = new AbortController();
  const whileRunning = AbortSignal.any([signal, running.signal]);
  const summary = h(
    "div",
    { class: "stack" },
    live(h("p", { class: "eyebrow" }), race, signal, () => raceTerms(race.info)),
    h("div", { class: "row spread" }, h("h1", null, raceTitle(race.info)), timeLeft(race, signal)),
    h("div", { class: "row spread" }, outcome(race, signal), rematchButton(race, signal)),
  );
  const body = live(
    h("div", { class: "stack" }),
    race,
    signal,
    () => race.isFinished,
    (finished) => {
      if (!finished) return [standings(race, whileRunning), boards(race, whileRunning)];
      running.abort();
      return [
        results(race),
        h("div", { class: "row" }, onward(race)),
        course(race),
        headToHead(race, signal),
      ];
    },
  );
  fill(
    root,
    h("section", { class: "felt race-overview stack" }, summary, body),
    h(
      "div",
      { class: "race-chatter" },
      reactionButtons(race),
      reactionBubbles(race, signal),
      screenLink(`/race/${race.id}`),
    ),
  );
}

/** @param {FollowedRace} race */
function results({ info, me }) {
  /** @type {import("../ui/data-table.js").Column<RacerInfo>[]} */
  const columns = [
    { label: "Place", numeric: true, cell: (racer) => placeMark(racer, info) },
    { label: "Racer", cell: playerLink },
    { label: "Result", numeric: true, cell: result },
    { label: "Moves", numeric: true, optional: true, cell: ({ game, moves }) => game && moves },
  ];
  if (info.rated) columns.push({ label: "Rating", numeric: true, cell: ratingChange });
  const rows = inOrder(info);
  return dataTable({ label: "Results", columns, rows, isMine: (racer) => racer === me });
}

/** Giving up earns no medal, unless a rated race was won by then. @param {RacerInfo} racer @param {RaceInfo} race */
function placeMark(racer, { rated }) {
  const medal = !isOut(racer) || (rated && racer.place === 1);
  return racer.place && rankMark(racer.place, { medal });
}

/** @param {RacerInfo} racer */
function result(racer) {
  const attributes = { href: `/game/${racer.game}`, title: "Replay" };
  return racer.game ? h("a", attributes, score(racer)) : score(racer);
}

/** @param {RacerInfo} racer */
function ratingChange({ rating, rating_change: change }) {
  return change === null ? rating : [(rating ?? 0) + change, " ", h("small", null, signed(change))];
}

/** @param {FollowedRace} race */
function course(race) {
  const box = h("div", { class: "race-course stack" });
  race.ask("race.courses").then(({ courses }) => {
    const plot = courses.length > 0 && coursePlot(withRacers(race.info, courses), race.me);
    if (plot) fill(box, h("h2", null, "How it went"), plot);
  }, explain);
  return box;
}

/** @param {FollowedRace} race */
function onward(race) {
  const { id, variant, cells, deal } = race.info;
  return [
    button("Share", () => shareText(resultsText(race.info, race.me)), { icon: "share" }),
    canBeCompared(race.info) &&
      linkButton("Replay side by side", `/race/${id}?compare`, { icon: "play" }),
    linkButton("New race", withVariant("/race", variant)),
    deal && linkButton("Play this deal", dealPath(variant, deal, { cells })),
  ];
}
