// The daily of an earlier day, as practice.

/** @import { CalendarDay, Daily, GameInfo } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { Variant } from "../variants.js" */
import { connection, requestKey } from "../connection/connection.js";
import { unlessOffline } from "../connection/reach.js";
import { openCalendar } from "../leaderboards/calendar.js";
import { boardPath } from "../leaderboards/choice.js";
import { dailyLeaders } from "../leaderboards/daily-leaders.js";
import { dailyPath } from "../leaderboards/days.js";
import { needsServer } from "../offline/needs-server.js";
import { mountPlay } from "../play/play-view.js";
import { ownGame } from "../play/sessions.js";
import { navigate } from "../shell/router.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { formatDay } from "../ui/format.js";
import { section } from "../ui/section.js";
import { useStyles } from "../ui/styles.js";
import { fetchOpenGames } from "./open-games.js";
import { layoutPicture } from "./pictures.js";
import { withVariant } from "./variant-text.js";

useStyles(import.meta.url, "./daily.css");

/** Opens the calendar, and then the day that is chosen. @param {Variant} variant @param {string} [shown] */
export async function chooseDay(variant, shown) {
  const today = (await connection.request("daily", {}, { retry: true })).day;
  openCalendar(variant.key, shown ?? today, today, (day) =>
    navigate(day === today ? withVariant("/daily", variant.key) : dailyPath(variant.key, day)),
  );
}

/** False if the day is today, which has its own page. @param {Page} page @param {Variant} variant @param {string} day */
export async function mountPastDaily(page, variant, day) {
  const { root, signal } = page;
  const fields = { variant: variant.key, day };
  const own = await ownGame(page.kept.game, signal);
  const left = new AbortController();
  const play = async (/** @type {GameInfo} */ game) => {
    page.keep({ game: game.id });
    left.abort();
    root.replaceChildren();
    await mountPlay(page, game);
    return true;
  };
  if (own?.day === day && !own.ranked) return play(own);

  const asking = Promise.all([
    connection.request("daily", fields, { signal, retry: true }),
    connection.request("leaderboard.calendar", fields, { signal, retry: true }),
    fetchOpenGames(signal),
  ]);
  if (!(await unlessOffline(() => asking, signal))) {
    fill(root, needsServer("An earlier daily needs the server, and opens when it is back."));
  }
  const [daily, { days }, openGames] = await asking;
  if (connection.now() < daily.ends_ms) return false;

  const title = `${variant.name} of ${formatDay(day)}`;
  page.setTitle(title);
  if (own?.day === day) return play(own);

  const request = { ...fields, daily: true, key: requestKey() };
  const start = async () =>
    play((await connection.request("start", request, { signal, retry: true })).game);
  const unfinished = openGames.find((game) => game.day === day && game.variant === variant.key);
  const hadDeal = daily.deal !== null || connection.now() < daily.closes_ms;
  const look = /** @type {const} */ ({ kind: "gold", size: "large", icon: "play" });
  const action = unfinished
    ? linkButton("Continue", `/game/${unfinished.id}`, look)
    : button("Start", start, look);
  const entry = days.find((one) => one.day === day);
  const leaders = dailyLeaders(variant, AbortSignal.any([signal, left.signal]), day);
  const more = { label: "See all", href: boardPath(fields) };
  fill(
    root,
    h(
      "section",
      { class: "felt daily-start" },
      h(
        "div",
        { class: "stack" },
        h("p", { class: "eyebrow" }, "An earlier daily"),
        h("h1", null, title),
        h("p", null, hadDeal ? explanation(daily, entry) : "That day had no deal."),
        hadDeal && h("div", { class: "row" }, action),
        h(
          "div",
          { class: "row" },
          button("Another day", () => chooseDay(variant, day), { icon: "calendar" }),
          linkButton("Today’s deal", withVariant("/daily", variant.key)),
        ),
      ),
      layoutPicture(variant),
    ),
    hadDeal && section("That day’s leaders", leaders, { panel: true, more }),
  );
  return true;
}

/** @param {Daily} daily @param {CalendarDay} [entry] */
function explanation({ attempt }, entry) {
  if (attempt === "playing")
    return "Your ranked attempt is still open, until an hour after midnight.";
  const past = entry?.won ? "You won it on the day. " : entry?.won_late ? "You won it late. " : "";
  return `${past}Play it unranked, and see the place that your time would have taken.`;
}
