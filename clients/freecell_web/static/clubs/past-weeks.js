// The weeks that have closed, and their champions.

/** @import { PastWeek, TableEntry } from "../connection/messages.js" */
/** @import { FollowedClub } from "./followed-club.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { periodName } from "../leaderboards/days.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { playerLink } from "../ui/player-link.js";
import { refill } from "../ui/refill.js";
import { section } from "../ui/section.js";

/** Hidden until a week has closed. @param {FollowedClub} club @param {(monday: string) => unknown} showWeek */
export function pastWeeks(club, showWeek) {
  const content = h("div", { class: "stack" });
  const element = section("Champions", content, { panel: true });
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
    if (latest === club.view.closed_week) return;
    latest = club.view.closed_week;
    if (latest >= club.info.first_week) read().catch(explain);
  });
  return element;
}

/** @param {TableEntry[]} champions */
export function championNames(champions) {
  return champions.map((one, index) => [index > 0 && " and ", playerLink(one)]);
}
