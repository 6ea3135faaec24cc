// A profile's lists, which grow on request: finished games, and bests on numbered deals.

/** @import { DealBests, GameInfo, GetPastGames, PastGame } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { boardPath } from "../leaderboards/choice.js";
import { dealPath, gameTitle, inRace } from "../play/titles.js";
import { DECK } from "../rules/cards.js";
import { every } from "../shell/timers.js";
import { button, linkButton } from "../ui/buttons.js";
import { dataTable } from "../ui/data-table.js";
import { fill, h } from "../ui/dom.js";
import { option, segmented } from "../ui/fields.js";
import { counted, formatAgo, formatDuration, ordinal } from "../ui/format.js";
import { loaded } from "../ui/loaded.js";
import { MAX_DEAL } from "../variants.js";
import { movesLink, timeLink } from "./figures.js";

/** @type {Record<string, string>} */
const ENDINGS = { resigned: "Gave up", expired: "Expired" };
/** @type {Record<string, string>} */
const STANDINGS = { held: "Held", removed: "Removed" };

/** @typedef {{name: string, variant: string, cells: number | null}} Subject Whose games, and of which rules. */

const FILTERS = ["all", "won", "lost", "unwon"].map(option);

/** With a filter by result. @param {Subject} subject @param {boolean} isOwn @param {AbortSignal} signal */
export function pastGames(subject, isOwn, signal) {
  /** @type {GetPastGames["result"]} */
  let result = null;
  const filter = segmented("Result", FILTERS, "all", (value) => {
    result = value === "all" ? null : /** @type {typeof result} */ (value);
    about.hidden = result !== "unwon";
    list.refresh();
  });
  const about = h("p", { class: "muted", hidden: true }, "Deals that were lost, and never won.");
  const fetchPage = async (/** @type {string | undefined} */ before) => {
    const page = await connection.request(
      "profile.games",
      { ...subject, result, before },
      { signal, retry: true },
    );
    return { items: page.games, next: page.next };
  };
  const render = (/** @type {PastGame[]} */ games) =>
    h(
      "ul",
      { class: "list profile-games" },
      games.map((past) => gameLine(past, result === "unwon" && retry(past.game, isOwn))),
    );
  const list = growing(fetchPage, render, "No games to show.");
  every(30_000, () => list.querySelectorAll("time").forEach(showAge), signal);
  return [filter, about, list];
}

/** Nothing while the deal's number is still secret. @param {GameInfo} game @param {boolean} isOwn */
function retry({ variant, cells, deal, day }, isOwn) {
  const daily = day && `/daily?${new URLSearchParams({ variant, day })}`;
  const path = daily || (deal && dealPath(variant, deal, { cells }));
  return path && linkButton(isOwn ? "Try again" : "Try it", path, { size: "small" });
}

/** @param {HTMLTimeElement} time */
function showAge(time) {
  time.textContent = formatAgo(Date.parse(time.dateTime), connection.now());
}

/** @param {Subject} subject @param {AbortSignal} signal */
export function wonDeals(subject, signal) {
  const { variant, cells } = subject;
  const limits = { type: "number", min: 1, max: MAX_DEAL };
  const from = h("input", { ...limits, placeholder: "Find a deal", "aria-label": "Find a deal" });
  const fetchPage = async (from_deal = from.valueAsNumber || 1) => {
    const request = { ...subject, from_deal };
    const page = await connection.request("profile.deals", request, { signal, retry: true });
    return { items: page.deals, next: page.next };
  };
  const dealLink = (/** @type {DealBests} */ { deal }) =>
    h("a", { href: boardPath({ board: "deal", variant, cells, deal }) }, deal);
  const render = (/** @type {DealBests[]} */ rows) =>
    dataTable({
      label: "Bests by deal",
      rows,
      columns: [
        { label: "Deal", cell: dealLink },
        { label: "Best time", numeric: true, cell: (row) => timeLink(row.best_time) },
        { label: "Fewest moves", numeric: true, cell: (row) => movesLink(row.fewest_moves) },
      ],
    });
  const list = growing(fetchPage, render, "No ranked wins on numbered deals to show.");
  from.oninput = () => from.validity.valid && list.refresh();
  return { from, list };
}

/**
 * @template Item
 * @param {(cursor?: any) => Promise<{items: Item[], next: unknown}>} fetchPage
 * @param {(items: Item[]) => HTMLElement} render
 * @param {string} whenEmpty
 */
function growing(fetchPage, render, whenEmpty) {
  return loaded(async () => {
    /** @type {Item[]} */
    const items = [];
    /** @type {unknown} */
    let cursor;
    const box = h("div");
    const more = button("Show more", grow, { size: "small" });
    async function grow() {
      const page = await fetchPage(cursor);
      items.push(...page.items);
      cursor = page.next;
      more.hidden = cursor === null;
      fill(box, items.length ? render(items) : h("p", { class: "muted" }, whenEmpty));
    }
    await grow();
    return h("div", { class: "stack" }, box, more);
  });
}

/** How a game ended, and the badge's tone. @param {PastGame} past @returns {[string, string | false]} */
function verdict({ game, standing, place, of }) {
  const isWon = game.status === "won";
  if (STANDINGS[standing]) return [STANDINGS[standing], standing === "removed" && "bad"];
  if (place) return [`${ordinal(place)} of ${of}`, isWon && place === 1 && "good"];
  if (isWon && inRace(game)) return ["Finished", false];
  if (game.terms.offline) return [isWon ? "Won offline" : "Gave up offline", false];
  if (isWon) return game.ranked ? ["Won", "good"] : ["Won, unranked", false];
  return [game.timed_out ? "Dropped out" : (ENDINGS[game.status] ?? "Over"), false];
}

/** @param {PastGame} past @param {import("../ui/dom.js").Child} action Stands in place of the result. */
function gameLine(past, action) {
  const { game, reason } = past;
  const isWon = game.status === "won";
  const when = h("time", { datetime: new Date(game.started_ms + game.elapsed_ms).toISOString() });
  showAge(when);
  const [label, tone] = verdict(past);
  const score = `${formatDuration(game.elapsed_ms)}, ${counted(game.moves, "move")}`;
  return h(
    "li",
    null,
    h(
      "div",
      null,
      h("a", { href: `/game/${game.id}` }, gameTitle(game)),
      h("small", null, when),
      reason && h("small", null, reason),
      game.timed_out && h("small", null, "Offline for too long"),
    ),
    action ||
      h(
        "div",
        null,
        h("span", { class: ["badge", tone] }, label),
        h("small", { class: "numeric" }, isWon ? score : `${game.home} of ${DECK.length} home`),
      ),
  );
}
