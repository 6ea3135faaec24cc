// A club's day: who has played and how, who is playing now, and who has yet to.

/** @import { ClubDay, DayEntry } from "../connection/messages.js" */
/** @import { FollowedClub } from "./followed-club.js" */
/** @import { Shorten } from "./period-panel.js" */
import { connection } from "../connection/connection.js";
import { watchLink } from "../friends/actions.js";
import { peopleList, personRow } from "../friends/rows.js";
import { dataTable, rankMark } from "../ui/data-table.js";
import { h } from "../ui/dom.js";
import { formatDuration } from "../ui/format.js";
import { playerLink } from "../ui/player-link.js";
import { isOwn } from "./followed-club.js";
import { periodPanel } from "./period-panel.js";

const NO_SCORE = "No score: not won, won with a hint, or held until a moderator has seen it.";

/** @type {import("../ui/data-table.js").Column<DayEntry>[]} */
const COLUMNS = [
  { label: "Rank", numeric: true, cell: ({ rank }) => rank && rankMark(rank) },
  { label: "Player", cell: playerLink },
  { label: "Time", numeric: true, cell: time },
  { label: "Moves", numeric: true, cell: ({ moves }) => moves },
  { label: "Points", numeric: true, cell: ({ points }) => h("b", null, points) },
];

/** @param {FollowedClub} club @param {string | null} asked @param {(day: string | null) => void} onChoose */
export function dayPanel(club, asked, onChoose) {
  return periodPanel(club, {
    period: "day",
    asked,
    onChoose,
    present: () => club.view.today,
    read: (day) => connection.request("club.day", { club: club.info.id, day }, { retry: true }),
    render: (day, shorten) => render(club, day, shorten),
  });
}

/** @param {FollowedClub} club @param {ClubDay} standings @param {Shorten} shorten */
function render(club, { day, entries }, shorten) {
  const isToday = day === club.today;
  const games = isToday ? club.view.playing : {};
  const [played, morePlayed] = shorten(entries.filter(({ points }) => points !== null));
  const playing = entries.filter(({ player }) => games[player]);
  const absent = entries.filter(({ player, points }) => points === null && !games[player]);
  const [firstPlaying, morePlaying] = shorten(playing);
  const [firstAbsent, moreAbsent] = shorten(absent);
  const playingRow = (/** @type {DayEntry} */ entry) =>
    personRow(entry, null, !isOwn(entry) && watchLink(entry, `/game/${games[entry.player]}`));
  const names = firstAbsent.map((entry) => h("li", null, playerLink(entry)));
  return [
    played.length
      ? resultsTable(played)
      : h("p", { class: "muted" }, isToday ? "Nobody has finished yet." : "Nobody played."),
    morePlayed,
    played.some(({ game }) => !game) && h("small", null, NO_SCORE),
    group("Playing now", playing.length, [peopleList(firstPlaying.map(playingRow)), morePlaying]),
    group(isToday ? "Yet to play" : "Did not play", absent.length, [
      h("ul", { class: "club-names" }, names),
      moreAbsent,
    ]),
  ];
}

/** @param {DayEntry[]} rows */
function resultsTable(rows) {
  const table = dataTable({ label: "The day’s results", columns: COLUMNS, rows, isMine: isOwn });
  table.classList.add("club-day");
  return table;
}

/** @param {string} title @param {number} count @param {import("../ui/dom.js").Child} content */
function group(title, count, content) {
  const heading = h("h3", { class: "eyebrow" }, `${title} · ${count}`);
  return count > 0 && h("div", { class: "club-group" }, heading, content);
}

/** A result that is held may yet count, so the page does not call it lost. @param {DayEntry} entry */
function time({ game, elapsed_ms }) {
  if (!game) return h("span", { class: "muted" }, "No score");
  return h("a", { href: `/game/${game}` }, formatDuration(elapsed_ms ?? 0, { tenths: true }));
}
