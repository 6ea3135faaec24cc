// The weeks that have closed, and their champions.

/** @import { PastWeek, TableEntry } from "../connection/messages.js" */
/** @import { FollowedClub } from "./followed-club.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { addDays, periodName } from "../leaderboards/days.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { playerLink } from "../ui/player-link.js";
import { refill } from "../ui/refill.js";
import { section } from "../ui/section.js";

/**
 * `list` is hidden until a week has closed. `news` names the latest champion on the Monday after.
 * @param {FollowedClub} club @param {(monday: string) => unknown} showWeek
 */
export function pastWeeks(club, showWeek) {
  const content = h("div", { class: "stack" });
  const element = section("Champions", content, { panel: true });
  const news = h("p", { class: "notice club-champion", hidden: true });
  element.hidden = true;
  /** @type {PastWeek[]} */
  let weeks = [];
  let latest = "";

  /** @param {string} [before] */
  async function read(before) {
    const fields = { club: club.info.id, before };
    const reply = await connection.request("club.weeks", fields, { retry: true });
    weeks = before ? [...weeks, ...reply.weeks] : reply.weeks;
    const earliest = weeks.at(-1)?.day ?? "";
    refill(content, [
      h("ul", { class: "list" }, weeks.map(row)),
      earliest > club.info.first_week &&
        button("Earlier weeks", () => read(earliest), { kind: "quiet", size: "small" }),
    ]);
    element.hidden = !weeks.length;
    showNews();
  }

  function showNews() {
    const won = weeks.find(({ day }) => addDays(day, 7) === club.today)?.champions ?? [];
    news.hidden = !won.length;
    if (news.hidden) return;
    const points = counted(won[0].points, "point");
    refill(news, [icon("trophy"), " ", championNames(won), ` won last week, with ${points}.`]);
  }

  /** @param {PastWeek} week */
  function row({ day, champions }) {
    const won = champions.length > 0 && [
      icon("trophy"),
      " ",
      championNames(champions),
      h("small", null, ` ${counted(champions[0].points, "point")}`),
    ];
    return h(
      "li",
      null,
      h("span", { class: won ? "club-champion" : "muted" }, won || "Nobody scored"),
      button(periodName("week", day, club.today), () => showWeek(day), { size: "small" }),
    );
  }

  club.watch(() => {
    showNews();
    if (latest === club.view.closed_week) return;
    latest = club.view.closed_week;
    if (latest >= club.info.first_week) read().catch(explain);
  });
  return { list: element, news };
}

/** @param {TableEntry[]} champions */
export function championNames(champions) {
  return champions.map((one, index) => [index > 0 && " and ", playerLink(one)]);
}
