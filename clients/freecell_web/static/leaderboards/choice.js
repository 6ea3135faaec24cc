// Which board is shown, and how that is written in the page's address.

/** @import { GetLeaderboard } from "../connection/messages.js" */
import { chosenCells, chosenVariant } from "../site/variant-text.js";
import { isDay } from "./days.js";

/**
 * @typedef {object} Choice
 * @property {string} board
 * @property {string} variant
 * @property {string} day empty for today
 * @property {number} deal
 * @property {number | null} cells of a deal's board; null for the usual number
 * @property {string} by
 * @property {string} who "everyone", "friends" or "bots"
 * @property {string} club the id of the club whose members alone are ranked, or empty
 * @property {number} offset
 * @property {boolean} around
 * @property {boolean} alive of the gauntlet's runs, only those that go on
 */

/**
 * @typedef {object} Kind
 * @property {string} label
 * @property {string} about
 * @property {import("./days.js").Period} [period]
 * @property {boolean} [timed]
 */

const POINTS =
  "Each daily that you win gives 100 points, less one for every ten seconds that it took, and never fewer than 40.";

/** @type {Record<string, Kind>} */
export const KINDS = {
  daily: {
    label: "Daily",
    about: "One deal for everyone, and one ranked attempt each. Bots have a board of their own.",
    period: "day",
    timed: true,
  },
  week: { label: "Week", about: `${POINTS} A week begins on Monday.`, period: "week" },
  month: { label: "Month", about: POINTS, period: "month" },
  deal: {
    label: "Deal",
    about: "Each player’s best win without hints. Numbered deals can be practised.",
    timed: true,
  },
  rating: { label: "Rating", about: "Quick matches are rated. Races by link are not." },
  streak: {
    label: "Streak",
    about: "Dailies won on days in a row. A streak ends when a daily is lost or missed.",
  },
  gauntlet: {
    label: "Gauntlet",
    about: "Deals won in a row, ever harder, with no undo or help.",
  },
};

export const PAGE_SIZE = 25;

/** @type {Choice} */
const USUAL = {
  board: "daily",
  variant: "freecell",
  day: "",
  deal: 1,
  cells: null,
  by: "time",
  who: "everyone",
  club: "",
  offset: 0,
  around: false,
  alive: false,
};

/** @param {URLSearchParams} query @returns {Choice} */
export function readChoice(query) {
  const oneOf = (/** @type {string} */ name, /** @type {string[]} */ values) =>
    values.find((value) => value === query.get(name)) ?? values[0];
  const whole = (/** @type {string} */ name) => Number(query.get(name)?.match(/^\d{1,10}$/) ?? 0);
  const day = query.get("day") ?? "";
  const board = query.has("deal") ? "deal" : oneOf("board", Object.keys(KINDS));
  return {
    board,
    variant: chosenVariant(query).key,
    day: isDay(day) ? day : "",
    deal: query.has("deal") ? Math.floor(Number(query.get("deal"))) || 0 : USUAL.deal,
    cells: board === "deal" ? chosenCells(chosenVariant(query), query.get("cells")) : null,
    by: oneOf("by", ["time", "moves"]),
    who: query.get("club") ? USUAL.who : oneOf("who", audiences(board)),
    club: query.get("club") ?? "",
    offset: whole("offset"),
    around: query.has("around"),
    alive: query.has("alive"),
  };
}

/** @param {string} board */
export function audiences(board) {
  return board === "daily" ? ["everyone", "friends", "bots"] : ["everyone", "friends"];
}

/** @param {Partial<Choice>} choice */
export function boardPath(choice) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(choice)) {
    const isUsual = value === USUAL[/** @type {keyof Choice} */ (name)];
    if (name === "deal" ? choice.board === "deal" : !isUsual) query.set(name, String(value));
  }
  return query.size ? `/leaderboard?${query}` : "/leaderboard";
}

/** The fields of the request for a choice. @param {Choice} choice @param {string} today @returns {GetLeaderboard} */
export function requestFor(choice, today) {
  const { board, variant, day, deal, cells, by, who, club, offset, around, alive } = choice;
  return {
    board: /** @type {GetLeaderboard["board"]} */ (who === "bots" ? who : board),
    variant,
    day: KINDS[board].period ? day || today : null,
    deal: board === "deal" ? deal : null,
    cells,
    by: by === "moves" ? by : "time",
    offset,
    limit: PAGE_SIZE,
    friends: who === "friends",
    club: club || null,
    around_me: around,
    alive: alive && board === "gauntlet",
    histogram: !club,
  };
}
