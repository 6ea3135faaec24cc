// A table to step through, for a finished game and a pasted solution alike.

/** @import { Review } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Playback } from "./playback.js" */
import { followSettings } from "../play/settings.js";
import { isWon } from "../rules/board.js";
import { replaceAddress } from "../shell/router.js";
import { every } from "../shell/timers.js";
import { describeMove } from "../table/speech.js";
import { Table } from "../table/table.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { segmented } from "../ui/fields.js";
import { formatDuration } from "../ui/format.js";
import { useStyles } from "../ui/styles.js";
import { controls } from "./controls.js";
import { MoveList } from "./move-list.js";
import { playFrom } from "./play-from.js";
import { Plot } from "./plot.js";
import { stepLabel } from "./steps.js";

useStyles(import.meta.url, "../play/head.css");
useStyles(import.meta.url, "./viewer.css");
useStyles(import.meta.url, "./panel.css");
useStyles(import.meta.url, "./plot.css");

/**
 * @typedef {object} Parts
 * @property {Child} title
 * @property {Child} about
 * @property {boolean} timed Whether the steps' times are real.
 * @property {Child} actions Beside "Play from here".
 * @property {Child} [notice]
 * @property {HTMLElement} [review]
 * @property {"moves" | "review"} [pane] Which comes first, where there is room for only one.
 * @property {() => string} address Where Back and reload find the page as it now is.
 */

const PANES = [
  { value: "moves", label: "Moves" },
  { value: "review", label: "Review" },
];
const TICK_MS = 100;
/** Browsers limit how often the address may change, so it follows only where the viewer rests. */
const SETTLE_MS = 500;

/** @param {Page} page @param {Playback} playback @param {Parts} parts */
export function mountViewer(page, playback, parts) {
  const { signal } = page;
  const { timed, review, pane = "moves" } = parts;
  const table = new Table(playback.step.board);
  const plot = new Plot(playback, timed, signal);
  const list = new MoveList(playback, timed, signal);
  const spoken = h("p", { class: "visually-hidden", "aria-live": "polite" });
  const keepAddress = () => signal.aborted || replaceAddress(parts.address());
  const playOn = button(
    "Play from here",
    () => playFrom(playback.step.board, signal, keepAddress),
    {
      size: "small",
      icon: "cards",
    },
  );
  playOn.classList.add("play-on");
  const choosePane = (/** @type {string} */ chosen) => element.setAttribute("data-pane", chosen);
  const element = h(
    "div",
    { class: "replay", "data-pane": pane },
    h(
      "div",
      { class: "replay-head felt" },
      h(
        "div",
        { class: "replay-title" },
        h("h1", null, parts.title),
        h("p", { class: "play-about" }, parts.about),
      ),
      figures(playback, timed, signal),
    ),
    h("div", { class: "replay-stage felt" }, table.element, spoken),
    h("div", { class: "replay-plot felt" }, plot.element, branchBar(playback, signal)),
    controls(playback, timed, signal),
    h(
      "div",
      { class: "replay-panel" },
      h(
        "div",
        { class: "replay-actions" },
        review && segmented("Panel", PANES, pane, choosePane),
        playOn,
        more(parts.actions),
      ),
      parts.notice,
      review,
      list.element,
    ),
  );

  function update() {
    const { step, steps, at, branch, playing, looksAhead } = playback;
    // Cards fly for one step. Over a longer way their paths would mean nothing.
    const isNear = [steps[at - 1]?.board, steps[at + 1]?.board].includes(table.board);
    if (step.board !== table.board) table.show(step.board, isNear);
    // The game shows what was just played, and the solver's line what to play next.
    const next = (branch || looksAhead) && steps[at + 1];
    table.mark("held", branch || next ? [] : step.cards.map((card) => table.card(card)));
    table.mark("hinted", next ? next.cards.map((card) => table.card(card)) : []);
    table.mark("hint-target", next ? [table.landing(next.action.charAt(1), next.cards[0])] : []);
    playOn.disabled = isWon(step.board);
    if (playing) return;
    spoken.textContent = step.cards.length
      ? describeMove(steps[at - 1].board, step.action, step.board)
      : stepLabel(step);
  }

  followSettings(table, signal);
  playback.onChange(update, signal);
  page.setLayout("table");
  page.root.replaceChildren(element);
  table.fit();
  playback.go(playback.at);
  let settling = 0;
  playback.onChange(() => {
    clearTimeout(settling);
    settling = setTimeout(keepAddress, SETTLE_MS);
  }, signal);
  return {
    table,
    /** @param {Review} found */
    showReview(found) {
      plot.showReview(found);
      list.showReview(found);
      keepAddress();
    },
  };
}

/** @param {Playback} playback @param {boolean} timed @param {AbortSignal} signal */
function figures(playback, timed, signal) {
  const time = h("dd");
  const move = h("dd");
  const tick = () => {
    time.textContent = formatDuration(playback.elapsedMs);
  };
  every(TICK_MS, () => playback.playing && tick(), signal);
  playback.onChange(() => {
    const { step, steps, last } = playback;
    move.textContent = `${step.moves}/${steps[last].moves}`;
    tick();
  }, signal);
  return h(
    "dl",
    { class: "replay-figures numeric" },
    timed && h("div", null, h("dt", null, "Time"), time),
    h("div", null, h("dt", null, "Move"), move),
  );
}

/** Where room is short, these wait behind one button. @param {Child} actions */
function more(actions) {
  const unfold = () => {
    toggle.ariaExpanded = `${toggle.ariaExpanded !== "true"}`;
  };
  const toggle = button("More", unfold, {
    kind: "quiet",
    size: "small",
    icon: "more",
    iconOnly: true,
  });
  toggle.ariaExpanded = "false";
  return [toggle, h("div", { class: "replay-more" }, actions)];
}

/** Says that the table has left the game, and leads back. @param {Playback} playback @param {AbortSignal} signal */
function branchBar(playback, signal) {
  const back = button("Back to the game", () => playback.goToSeq(playback.seq), { size: "small" });
  const name = h("span");
  const bar = h("div", { class: "replay-branch" }, name, back);
  playback.onChange(() => {
    bar.hidden = !playback.branch;
    name.textContent = playback.branch?.name ?? "";
  }, signal);
  return bar;
}
