// The head of a returning player's home page: today's deal or result, the streak and the last days.

/** @import { CalendarDay, Daily, Outcome } from "../connection/messages.js" */
/** @import { Variant } from "../variants.js" */
import { connection } from "../connection/connection.js";
import { markOf } from "../leaderboards/day-marks.js";
import { addDays, dailyPath } from "../leaderboards/days.js";
import { followOutcome, unlessUnended } from "../leaderboards/standing.js";
import { showPage } from "../shell/router.js";
import { button, linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { counted, formatDay, formatDuration, ordinal } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { publicUrl, shareText } from "../ui/share.js";
import { dayName, fetchDaily, nextDealClock } from "./today.js";
import { withVariant } from "./variant-text.js";

const DAYS_SHOWN = 7;

/** The two halves of the page's head. @param {Variant} variant @param {number} streak @param {AbortSignal} signal */
export async function ownDay(variant, streak, signal) {
  const daily = await fetchDaily(variant, signal);
  const [outcome, days] = await Promise.all([outcomeOf(daily, signal), lastDays(daily, signal)]);
  const path = withVariant("/daily", variant.key);
  const [heading, text, label] = words(variant, daily, outcome, streak);
  const hasMissed = days.some((entry) => entry.day < daily.day && !markOf(entry)[0]);
  const share = () => shareText(`${outcome?.share}\n${publicUrl(path)}`);
  return [
    h(
      "div",
      { class: "stack" },
      h("p", { class: "eyebrow" }, dayName(daily)),
      h("h1", null, heading),
      h("p", null, text),
      h(
        "div",
        { class: "row" },
        linkButton(label, path, { kind: "gold", size: "large" }),
        outcome?.share && button("Share", share, { icon: "share", size: "large", iconOnly: true }),
      ),
      h("div", { class: "home-clock" }, nextDealClock(daily, showPage, signal)),
    ),
    h(
      "div",
      { class: "home-streak" },
      h("p", null, streak ? [h("b", null, streak), "-day streak"] : "Your last seven days"),
      h(
        "ol",
        null,
        days.map((entry) => dayLink(entry, daily)),
      ),
      hasMissed && h("small", null, "Missed one? You can still play it, unranked."),
    ),
  ];
}

/** A heading, a line and the button's label. @param {Variant} variant @param {Daily} daily @param {Outcome | null} outcome @param {number} streak */
function words({ name }, { attempt }, outcome, streak) {
  if (attempt === "open") {
    const aim = streak
      ? `Win it to make your streak ${streak + 1} days.`
      : "A win starts a streak.";
    return [`Today’s ${name} is ready`, aim, "Play today’s deal"];
  }
  if (attempt === "playing") {
    return [`You are on today’s ${name}`, "Your clock is running.", "Continue your attempt"];
  }
  const [label, own] = ["See today’s result", outcome?.own];
  if (outcome?.standing === "held") {
    return ["Your result is held", "It counts once a moderator has cleared it.", label];
  }
  if (!outcome || !own)
    return ["No ranked win today", "You can still play it for practice.", label];
  const time = formatDuration(own.elapsed_ms ?? 0);
  return [
    `You are ${ordinal(own.rank)} of ${outcome.total.toLocaleString("en")} today`,
    `${name} in ${time}, with ${counted(own.moves ?? 0, "move")}.`,
    label,
  ];
}

/** A later ruling has the page drawn anew. @param {Daily} daily @param {AbortSignal} signal @returns {Promise<Outcome | null>} */
async function outcomeOf({ attempt, game }, signal) {
  if (attempt !== "over" || !game) return null;
  /** @type {Outcome | null} */
  let first = null;
  const take = (/** @type {Outcome} */ outcome) => {
    if (first) showPage();
    else first = outcome;
  };
  await followOutcome(game, take, signal).catch(unlessUnended);
  return first;
}

/** @param {Daily} daily @param {AbortSignal} signal */
async function lastDays({ variant, day }, signal) {
  const months = new Set([addDays(day, 1 - DAYS_SHOWN), day].map((one) => one.slice(0, 7)));
  const calendars = [...months].map((month) =>
    connection.request(
      "leaderboard.calendar",
      { variant, day: `${month}-01` },
      { signal, retry: true },
    ),
  );
  return (await Promise.all(calendars)).flatMap(({ days }) => days).slice(-DAYS_SHOWN);
}

/** @param {CalendarDay} entry @param {Daily} today */
function dayLink(entry, today) {
  const [mark, inWords] = markOf(entry);
  const isToday = entry.day === today.day;
  const weekday = formatDay(entry.day, { weekday: "short" });
  const attributes = {
    href: isToday ? withVariant("/daily", today.variant) : dailyPath(today.variant, entry.day),
    "data-won": mark,
    "aria-current": isToday ? "date" : null,
    "aria-label": `${weekday} ${formatDay(entry.day)}${inWords}`,
  };
  const face = mark ? icon(mark === "false" ? "close" : "check") : Number(entry.day.slice(8));
  return h("li", null, h("a", attributes, h("span", null, face), weekday));
}
