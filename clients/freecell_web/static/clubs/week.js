// A club's week: one table for all.

/** @import { ClubTable, TableEntry } from "../connection/messages.js" */
/** @import { FollowedClub } from "./followed-club.js" */
/** @import { Shorten } from "./period-panel.js" */
import { connection } from "../connection/connection.js";
import { boardPath } from "../leaderboards/choice.js";
import { addDays } from "../leaderboards/days.js";
import { rankMark } from "../ui/data-table.js";
import { h } from "../ui/dom.js";
import { formatDay, formatDuration } from "../ui/format.js";
import { playerLink } from "../ui/player-link.js";
import { isOwn } from "./followed-club.js";
import { championNames } from "./past-weeks.js";
import { periodPanel } from "./period-panel.js";

const POINTS =
  "A win scores 50, plus up to 50 for speed beside the club’s fastest that day. The best five days count, and equal totals go to the lesser time.";

/** @param {FollowedClub} club @param {string | null} asked @param {(day: string | null) => void} onChoose */
export function weekPanel(club, asked, onChoose) {
  return periodPanel(club, {
    period: "week",
    asked,
    onChoose,
    present: () => club.view.table,
    read: (day) => connection.request("club.table", { club: club.info.id, day }, { retry: true }),
    render: (table, shorten) => render(club, table, shorten),
  });
}

/** @param {FollowedClub} club @param {ClubTable} table @param {Shorten} shorten */
function render({ info, today }, { day: monday, closed, entries }, shorten) {
  const [rows, more] = shorten(entries);
  const champions = entries.filter(({ rank, points }) => closed && rank === 1 && points);
  const days = Array.from({ length: 7 }, (_, index) => addDays(monday, index));
  const heads = [
    h("th", { scope: "col" }, unseen("Rank")),
    h("th", { scope: "col" }, "Player"),
    days.map((day) => dayHead(day, day === today)),
    h("th", { scope: "col", class: "numeric" }, "Total"),
  ];
  const boards = boardPath({ variant: info.variant, club: info.id });
  return [
    champions.length > 0 && h("p", { class: "notice" }, championNames(champions), " won the week."),
    h(
      "table",
      { class: "data-table club-table", "aria-label": "The week’s table" },
      h("thead", null, h("tr", null, heads)),
      h("tbody", null, rows.map(row)),
    ),
    more,
    h("small", null, POINTS),
    h("a", { class: "more-link", href: boards }, "More leaderboards for this club"),
  ];
}

/** @param {string} text */
const unseen = (text) => h("span", { class: "visually-hidden" }, text);

/** @param {string} day @param {boolean} isToday */
function dayHead(day, isToday) {
  const name = formatDay(day, { weekday: "long" });
  return h(
    "th",
    { scope: "col", class: "day", "aria-current": isToday ? "date" : null },
    h("span", { "aria-hidden": true }, name.slice(0, 2)),
    unseen(name),
  );
}

/** @param {TableEntry} entry */
function row(entry) {
  const { rank, points, days, dropped, elapsed_ms } = entry;
  const title = points > 0 && `In ${formatDuration(elapsed_ms, { tenths: true })}`;
  return h(
    "tr",
    { class: isOwn(entry) && "mine" },
    h("td", { class: "numeric" }, points > 0 && rankMark(rank)),
    h("th", { scope: "row" }, playerLink(entry)),
    days.map((score, index) => dayCell(score, dropped.includes(index))),
    h("td", { class: "numeric", title }, h("b", null, points)),
  );
}

/** @param {number | null} score @param {boolean} isDropped */
function dayCell(score, isDropped) {
  const shown = isDropped ? [h("s", { title: "Dropped" }, score), unseen(" dropped")] : score;
  return h("td", { class: ["day", score === 100 && !isDropped && "fastest"] }, shown);
}
