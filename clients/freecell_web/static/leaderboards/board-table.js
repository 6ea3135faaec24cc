// The rows of a board.

/** @import { Entry, Leaderboard } from "../connection/messages.js" */
import { dataTable, rankMark } from "../ui/data-table.js";
import { h } from "../ui/dom.js";
import { counted, formatDuration } from "../ui/format.js";
import { playerLink } from "../ui/player-link.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./board-table.css");

/** @typedef {import("../ui/data-table.js").Column<Entry>} Column */

/** @param {string} label @param {(entry: Entry) => string | number | null} text @returns {Column} */
const figure = (label, text) => ({ label, numeric: true, cell: text });

/** A figure that leads to its game. @param {string} label @param {(entry: Entry) => string | number | null} text */
const linked = (label, text) => ({
  ...figure(label, text),
  cell: (/** @type {Entry} */ entry) =>
    entry.game ? h("a", { href: `/game/${entry.game}` }, text(entry)) : text(entry),
});

const TIMES = [
  linked("Time", (entry) => formatDuration(entry.elapsed_ms ?? 0, { tenths: true })),
  figure("Moves", (entry) => entry.moves),
];
const POINTS = [
  linked("Points", (entry) => (entry.points ?? 0).toLocaleString("en")),
  figure("Wins", (entry) => entry.wins),
  { ...figure("Total time", (entry) => formatDuration(entry.elapsed_ms ?? 0)), optional: true },
];

/** @type {Record<string, Column[]>} */
const FIGURES = {
  daily: TIMES,
  bots: TIMES,
  deal: TIMES,
  week: POINTS,
  month: POINTS,
  gauntlet: [linked("Wins", (entry) => entry.wins)],
  rating: [figure("Rating", (entry) => entry.rating)],
  streak: [linked("Streak", (entry) => counted(entry.streak ?? 0, "day"))],
};

/** A page's rows, with the player's own above or below them if it is elsewhere. @param {string} kind @param {Leaderboard} board */
export function boardTable(kind, { entries, own }, label = "Leaderboard") {
  const apart = own && !entries.some((entry) => entry.player === own.player) ? [own] : [];
  const table = dataTable({
    label,
    columns: [
      { label: "Rank", numeric: true, cell: (entry) => rankMark(entry.rank) },
      { label: "Player", cell: playerLink },
      ...FIGURES[kind],
    ],
    rows: [...entries, ...apart].sort((one, other) => one.rank - other.rank),
    isMine: (entry) => entry.player === own?.player,
  });
  table.classList.add("board-table");
  table.classList.toggle("own-apart", apart.length > 0);
  return table;
}
