// A player's statistics in one variant.

/** @import { Best, Statistics } from "../connection/messages.js" */
import { h } from "../ui/dom.js";
import { formatDuration } from "../ui/format.js";

/** @param {Best} best */
export const timeLink = ({ game, elapsed_ms }) =>
  h("a", { href: `/game/${game}` }, formatDuration(elapsed_ms, { tenths: true }));

/** @param {Best} best */
export const movesLink = ({ game, moves }) => h("a", { href: `/game/${game}` }, moves);

/** @param {Statistics} statistics */
export function figures(statistics) {
  const { played, won, best_time, fewest_moves, ratings } = statistics;
  return h(
    "dl",
    { class: "felt profile-figures numeric" },
    figure("Played", played.toLocaleString("en")),
    figure("Won", won.toLocaleString("en")),
    figure("Win rate", played > 0 && `${winRate(won, played)}%`),
    figure("Rating", ratings.at(-1)?.rating),
    figure("Win streak", statistics.win_streak, statistics.longest_win_streak),
    figure("Daily streak", statistics.daily_streak, statistics.longest_daily_streak),
    figure("Best time", best_time && timeLink(best_time)),
    figure("Fewest moves", fewest_moves && movesLink(fewest_moves)),
  );
}

/** Rounded, but 0 and 100 only where they are exact. @param {number} won @param {number} played */
function winRate(won, played) {
  const rate = Math.round((100 * won) / played);
  return won === 0 || won === played ? rate : Math.min(Math.max(rate, 1), 99);
}

/** @param {string} label @param {import("../ui/dom.js").Child} value @param {number} [longest] */
function figure(label, value, longest) {
  const shown = value || value === 0 ? value : "–";
  return h(
    "div",
    null,
    h("dt", { class: "muted" }, label),
    h(
      "dd",
      null,
      shown,
      longest && longest !== value ? h("small", null, ` best ${longest}`) : null,
    ),
  );
}
