/** @import { Leaderboard } from "../connection/messages.js" */
/** @import { Choice } from "./choice.js" */

import { replaceAddress } from "../shell/router.js";
import { fetchDaily, whenDayEnds } from "../site/today.js";
import { CELL_OPTIONS, chosenCells, VARIANT_OPTIONS } from "../site/variant-text.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { option, segmented, select } from "../ui/fields.js";
import { counted } from "../ui/format.js";
import { refill } from "../ui/refill.js";
import { errorState, loadingState } from "../ui/states.js";
import { useStyles } from "../ui/styles.js";
import { tabs } from "../ui/tabs.js";
import { toastError } from "../ui/toast.js";
import { MAX_DEAL, VARIANTS } from "../variants.js";
import { rows, summary } from "./board-content.js";
import { openCalendar } from "./calendar.js";
import { boardPath, KINDS, readChoice, requestFor } from "./choice.js";
import { watchBoard } from "./live-board.js";
import { clubsToOffer, playersFilter } from "./players-filter.js";
import { stepper } from "./stepper.js";

useStyles(import.meta.url, "./leaderboard.css");

const RUNS = [option("longest"), { value: "alive", label: "Still alive" }];

/** @param {import("../shell/router.js").Page} page */
export async function mount(page) {
  page.setTitle("Leaderboards");
  let choice = readChoice(page.query);
  const clubsRead = clubsToOffer(choice, page.signal);
  let today = await followDay();
  const clubs = await clubsRead;
  const subject = h("div", { class: "board-subject" });
  const table = h("div", { class: "stack" }, loadingState());
  const aside = h("aside", { class: "felt stack board-summary", "aria-label": "Summary" });
  let watching = new AbortController();

  /** Today's date. At midnight, a board that was chosen as today's moves on to the new day. */
  async function followDay() {
    const daily = await fetchDaily(VARIANTS[choice.variant], page.signal);
    const moveOn = async () => {
      today = await followDay();
      if (!choice.day && KINDS[choice.board].period) choose({ day: "" });
      else if (choice.board === "streak") watch();
      else if (choice.day) refill(subject, subjectControls());
    };
    whenDayEnds(daily, () => moveOn().catch(toastError), page.signal);
    return daily.day;
  }

  /** Any change but a turn of the page goes back to the top. @param {Partial<Choice>} change */
  function choose(change) {
    choice = { ...choice, offset: 0, around: false, ...change };
    choice.cells =
      choice.board === "deal" ? chosenCells(VARIANTS[choice.variant], choice.cells) : null;
    replaceAddress(boardPath(choice));
    if (["day", "board", "variant"].some((name) => name in change))
      refill(subject, subjectControls());
    watch("offset" in change || "around" in change);
  }

  /** The pager is below the rows, so those that it turns to may be out of sight. */
  function scrollToRows() {
    const own = choice.around && table.querySelector(".mine");
    (own || table).scrollIntoView({ block: own ? "center" : "start" });
  }

  /** @param {boolean} [turned] Whether the pager asked for these rows. */
  async function watch(turned) {
    watching.abort();
    watching = new AbortController();
    const signal = AbortSignal.any([page.signal, watching.signal]);
    const show = (/** @type {Leaderboard} */ board) => {
      refill(table, rows(choice, board, choose));
      refill(aside, summary(choice, board));
      if (turned) scrollToRows();
      turned = false;
    };
    await watchBoard(requestFor(choice, today), show, signal).catch((error) => {
      if (signal.aborted) return;
      fill(table, errorState(error, { retry: () => watch() }));
      fill(aside);
    });
  }

  function subjectControls() {
    const { period } = KINDS[choice.board];
    if (choice.board === "deal") return dealPicker(choice, choose);
    if (choice.board === "gauntlet") {
      const runs = choice.alive ? "alive" : "longest";
      return segmented("Runs", RUNS, runs, (value) => choose({ alive: value === "alive" }));
    }
    if (!period) return h("h2", null, choice.board === "rating" ? "Ratings" : "Daily streaks");
    const day = choice.day || today;
    const goTo = (/** @type {string} */ to) => choose({ day: to === today ? "" : to });
    const browse = () => openCalendar(choice.variant, day, today, goTo);
    return [
      stepper(period, day, today, goTo),
      period === "day" && button("Calendar", browse, { icon: "calendar", iconOnly: true }),
    ];
  }

  function panel() {
    const filters = [
      playersFilter(choice, clubs, choose),
      KINDS[choice.board].timed &&
        segmented("Rank by", ["time", "moves"].map(option), choice.by, (by) => choose({ by })),
    ];
    const head = h(
      "div",
      { class: "row spread" },
      subject,
      h("div", { class: "row board-filters" }, filters),
    );
    const main = h("section", { class: "panel stack" }, head, table);
    return h("div", { class: "board-layout" }, main, aside);
  }

  const game = select(VARIANT_OPTIONS, choice.variant, (variant) => choose({ variant }));
  game.ariaLabel = "Game";
  const kinds = Object.entries(KINDS).map(([value, { label }]) => ({
    value,
    label,
    render: panel,
  }));
  const onChange = (/** @type {string} */ board) => {
    fill(table, loadingState());
    choose({
      board,
      day: "",
      by: "time",
      alive: false,
      who: choice.who === "friends" ? "friends" : "everyone",
    });
  };
  fill(subject, subjectControls());
  page.root.classList.add("board-page");
  fill(
    page.root,
    h("div", { class: "board-title" }, h("h1", null, "Leaderboards"), game),
    tabs("Boards", kinds, { value: choice.board, onChange }),
  );
  await watch();
}

/** @param {Choice} choice @param {(change: Partial<Choice>) => void} choose */
function dealPicker({ variant, deal, cells }, choose) {
  const limits = { type: "number", min: 1, max: MAX_DEAL, required: true };
  const input = h("input", { ...limits, value: deal, "aria-label": "Deal number" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    choose({ deal: input.valueAsNumber });
  };
  const options = CELL_OPTIONS.map(({ value }) => ({ value, label: counted(+value, "cell") }));
  const count = select(options, `${cells ?? VARIANTS[variant].cells}`, (value) =>
    choose({ cells: Number(value) }),
  );
  count.ariaLabel = "Cells";
  return [
    h("form", { onsubmit }, h("h2", null, "Deal"), input, button("Show", null)),
    VARIANTS[variant].fewer_cells && count,
  ];
}
