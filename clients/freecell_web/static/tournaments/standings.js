// Everyone's total, and their result on each deal.

/** @import { DealResult, Entrant, TournamentInfo } from "../connection/messages.js" */
/** @import { Column } from "../ui/data-table.js" */
/** @import { FollowedTournament } from "./followed-tournament.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { live } from "../races/parts.js";
import { button } from "../ui/buttons.js";
import { dataTable, rankMark } from "../ui/data-table.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { playerLink } from "../ui/player-link.js";
import { refill } from "../ui/refill.js";
import { removeButton } from "./hosting.js";
import { hasPoints, POINTS_IN_WORDS, resultInWords } from "./words.js";

const PAGE = 100;

/** @param {TournamentInfo} info */
const hasBegun = ({ format, rounds, state }) =>
  format === "live" ? rounds.length > 0 : state !== "waiting";

/** @param {FollowedTournament} tournament @param {AbortSignal} signal */
export function standingsPanel(tournament, signal) {
  const attributes = { role: "region", "aria-label": "Entrants and their results", tabindex: 0 };
  const box = h("div", { class: "tournament-standings", ...attributes });
  const pager = h("div", { class: "row" });
  /** In a large tournament, the first place of the page that is shown instead of the leaders. @type {number | null} */
  let offset = null;
  let turn = 0;

  async function show() {
    const own = ++turn;
    const page = offset === null ? null : await tournament.ask("tournament.standings", { offset });
    if (own !== turn) return;
    const { standings, entrants } = tournament.info;
    const rows = page?.standings ?? standings;
    refill(
      box,
      rows.length ? table(tournament, rows) : h("p", { class: "muted" }, "Nobody has joined yet."),
    );
    const from = offset;
    refill(
      pager,
      from === null
        ? standings.length < entrants && turnButton("Show everyone", 0)
        : [
            turnButton(from ? "Previous" : "Show the leaders", from ? from - PAGE : null),
            from + PAGE < entrants && turnButton("Next", from + PAGE),
          ],
    );
  }

  /** @param {string} label @param {number | null} to */
  function turnButton(label, to) {
    const go = () => {
      offset = to;
      return show();
    };
    return button(label, go, { size: "small" });
  }

  tournament.watch(() => show().catch(explain), signal);
  const title = () => {
    const { info } = tournament;
    return hasBegun(info) ? "Standings" : counted(info.entrants, "entrant");
  };
  return h(
    "section",
    { class: "panel stack" },
    live(h("h2"), tournament, signal, title),
    box,
    pager,
    h("small", null, POINTS_IN_WORDS),
  );
}

/** @param {FollowedTournament} tournament @param {Entrant[]} rows */
function table(tournament, rows) {
  const { info } = tournament;
  const isMine = (/** @type {Entrant} */ row) => row.player === connection.player?.id;
  /** @type {Column<Entrant>[]} */
  const columns = [{ label: "Player", cell: (row) => who(info, row) }];
  if (hasBegun(info)) {
    const rank = (/** @type {Entrant} */ row) =>
      hasPoints(info) ? rankMark(row.rank, { medal: row.points > 0 && !info.cancelled }) : "–";
    columns.unshift({ label: "Rank", numeric: true, cell: rank });
    columns.push({ label: "Points", numeric: true, cell: (row) => h("strong", null, row.points) });
    const count = info.format === "live" ? info.rounds.length : info.deals;
    const deals = Array.from({ length: count }, (_, at) => ({
      label: `Deal ${at + 1}`,
      numeric: true,
      cell: (/** @type {Entrant} */ row) => cell(row.results[at]),
    }));
    // A phone has room for two or three, so while rounds are played the latest comes first.
    columns.push(...(info.phase ? deals.reverse() : deals));
  }
  if (info.may_host && info.state !== "finished") {
    const remove = (/** @type {Entrant} */ row) => !isMine(row) && removeButton(tournament, row);
    columns.push({ label: "Remove", numeric: true, cell: remove });
  }
  return dataTable({ label: "Standings", columns, rows, isMine });
}

/** @param {TournamentInfo} info @param {Entrant} row */
function who({ format, state, host }, row) {
  const isAway = format === "live" && state !== "finished" && !row.connected;
  const note = row.withdrawn ? "left" : isAway ? "away" : row.player === host && "host";
  return h("span", { class: "race-who" }, playerLink(row), note && h("small", null, note));
}

/** It leads to the game: live, or its replay. @param {DealResult | null} result */
function cell(result) {
  if (!result) return h("span", { class: "muted" }, "–");
  return h(
    "a",
    { class: "tournament-result", href: `/game/${result.game}` },
    result.status !== "playing" && [h("span", null, result.points), " "],
    h("small", null, resultInWords(result)),
  );
}
