// Choosing a past daily from a calendar that shows the player's own results.

/** @import { CalendarDay } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { counted, formatDay } from "../ui/format.js";
import { loaded } from "../ui/loaded.js";
import { refill } from "../ui/refill.js";
import { useStyles } from "../ui/styles.js";
import { markOf } from "./day-marks.js";
import { addDays, step, weekday } from "./days.js";
import { stepper } from "./stepper.js";

useStyles(import.meta.url, "./calendar.css");

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** @param {string} variant @param {string} chosen @param {string} today @param {(day: string) => void} onChoose */
export function openCalendar(variant, chosen, today, onChoose) {
  let month = chosen;
  const head = h("div");
  const grid = loaded(async () => {
    const { days } = await connection.request(
      "leaderboard.calendar",
      { variant, day: month },
      { retry: true },
    );
    return h(
      "div",
      { class: "calendar" },
      WEEKDAYS.map((name) => h("small", { "aria-hidden": true }, name)),
      days.map(dayButton),
      daysToCome(days[days.length - 1].day),
    );
  });

  function showMonth() {
    const turn = (/** @type {string} */ day) => {
      month = day;
      showMonth();
      grid.refresh();
    };
    refill(head, stepper("month", month, today, turn));
  }

  /** @param {CalendarDay} entry */
  function dayButton(entry) {
    const { day, total } = entry;
    const [mark, own] = markOf(entry);
    const attributes = {
      type: "button",
      "data-won": mark,
      style: { "grid-column": weekday(day) + 1 },
      "aria-label": `${formatDay(day)}: ${counted(total, "finisher")}${own}`,
      "aria-current": day === chosen ? "date" : null,
      onclick: () => {
        dialog.close();
        onChoose(day);
      },
    };
    const finishers = total ? total.toLocaleString("en", { notation: "compact" }) : "–";
    return h("button", attributes, h("b", null, Number(day.slice(8))), h("small", null, finishers));
  }

  showMonth();
  const key =
    "Under each date, how many finished. You won the gold days, won the underlined ones late, and lost the dashed ones.";
  const dialog = openDialog({
    title: "Past dailies",
    content: [head, grid, h("small", null, key)],
  });
}

/** The rest of the month. @param {string} last */
function daysToCome(last) {
  const end = Number(addDays(step("month", last, 1), -1).slice(8));
  const first = Number(last.slice(8)) + 1;
  return Array.from({ length: end - first + 1 }, (_, index) =>
    h("button", { type: "button", disabled: true }, first + index),
  );
}
