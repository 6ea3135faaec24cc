// Two games of a finished race, replayed on one clock.

/** @import { RaceInfo, RacerInfo } from "../connection/messages.js" */
/** @import { Step } from "../replay/steps.js" */
/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { followSettings } from "../play/settings.js";
import { timedSteps } from "../replay/steps.js";
import { makeBoard } from "../rules/board.js";
import { solved } from "../rules/progress.js";
import { replaceAddress } from "../shell/router.js";
import { Table } from "../table/table.js";
import { linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { counted, ordinal } from "../ui/format.js";
import { emptyState } from "../ui/states.js";
import { useStyles } from "../ui/styles.js";
import { COLOURS, courseLines } from "./course-plot.js";
import { ReplayClock } from "./replay-clock.js";
import { inOrder, raceTitle, score } from "./words.js";

useStyles(import.meta.url, "./side-by-side.css");

/** `/race/ID?compare=GAME,GAME`. By default the winner, against the visitor or else the second.
 * @param {Page} page @param {RaceInfo} race With at least two games. */
export function showSideBySide({ root, query, signal, setTitle, setLayout }, race) {
  const racers = inOrder(race).filter(({ game }) => game);
  const asked = (query.get("compare") ?? "").split(",");
  const [first, second] = new Set([
    ...asked.flatMap((id) => racers.filter(({ game }) => game === id)),
    racers[0],
    ...racers.filter(({ player }) => player === connection.player?.id),
    ...racers,
  ]);
  const clock = new ReplayClock(signal);
  const sides = [first, second].map((racer, at) => new Side(racers, racer, at, changed, signal));

  function changed() {
    if (signal.aborted) return;
    const courses = sides.map((side) => side.course);
    const times = sides.flatMap(({ steps }) => steps.map(({ elapsedMs }) => elapsedMs));
    clock.setActions(times);
    clock.setBackdrop(courseLines(courses, courses, clock.endMs));
    replaceAddress(`/race/${race.id}?compare=${sides.map(({ racer }) => racer.game)}`);
  }

  clock.onChange((isJump) => {
    for (const side of sides) side.show(clock.atMs, !isJump);
  }, signal);
  setTitle(`Side by side · ${raceTitle(race)}`);
  setLayout("table");
  const back = linkButton("Results", `/race/${race.id}`, { kind: "quiet", size: "small" });
  fill(
    root,
    h(
      "div",
      { class: "felt side-by-side" },
      h("h1", { class: "visually-hidden" }, `${raceTitle(race)}, side by side`),
      sides.map(({ element }) => element),
      h("div", { class: "side-by-side-controls" }, clock.element, back),
    ),
  );
}

class Side {
  /** Empty while the game is read, and for a viewer who may not see its cards. @type {Step[]} */
  steps = [];
  /** @type {Table | null} */
  #table = null;
  #stage = h("div", { class: "side-stage" });
  #reading = h("span", { class: "numeric" });
  #shown = new AbortController();
  #changed;
  #signal;

  /** @param {RacerInfo[]} racers @param {RacerInfo} racer @param {number} at @param {() => void} changed @param {AbortSignal} signal */
  constructor(racers, racer, at, changed, signal) {
    this.racer = racer;
    this.#changed = changed;
    this.#signal = signal;
    const options = racers.map(({ name, place }, index) => ({
      value: `${index}`,
      label: place ? `${ordinal(place)} · ${name}` : name,
    }));
    const choice = select(options, `${racers.indexOf(racer)}`, (index) =>
      this.#load(racers[Number(index)]),
    );
    choice.ariaLabel = at ? "Second game" : "First game";
    this.element = h(
      "div",
      { class: "side", style: { "--colour": COLOURS[at] } },
      h("div", { class: "side-head" }, choice, this.#reading),
      this.#stage,
    );
    this.#load(racer);
  }

  /** @returns {import("./course.js").RacerCourse} */
  get course() {
    const { racer, steps } = this;
    return { racer, steps: steps.map((one) => [one.elapsedMs, solved(steps[0].board, one.board)]) };
  }

  /** @param {number} atMs @param {boolean} animated */
  show(atMs, animated) {
    const step = this.steps.findLast(({ elapsedMs }) => elapsedMs <= atMs);
    if (!step) return fill(this.#reading);
    if (step.board !== this.#table?.board) this.#table?.show(step.board, animated);
    const share = `${solved(this.steps[0].board, step.board)}%`;
    const standing = step === this.steps.at(-1) ? score(this.racer) : share;
    fill(this.#reading, h("b", null, standing), ` · ${counted(step.moves, "move")}`);
    this.element.style.setProperty("--share", share);
  }

  /** @param {RacerInfo} racer */
  async #load(racer) {
    this.#shown.abort();
    this.#shown = new AbortController();
    const signal = AbortSignal.any([this.#signal, this.#shown.signal]);
    this.racer = racer;
    this.steps = [];
    this.element.style.removeProperty("--share");
    fill(this.#stage);
    try {
      const game = racer.game ?? "";
      const log = await connection.request("log", { game }, { signal, retry: true });
      this.steps = timedSteps(makeBoard(log.variant, log.start), log.actions);
      this.#table = new Table(this.steps[0].board);
      this.#table.element.dataset.game = game;
      followSettings(this.#table, signal);
      fill(this.#stage, this.#table.element);
    } catch (error) {
      if (signal.aborted) return;
      fill(this.#stage, emptyState({ icon: "lock", title: "No replay", text: explain(error) }));
    }
    this.#changed();
  }
}
