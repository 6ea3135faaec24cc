// The boards that are still being played, the leader's first, for those who may see them.

/** @import { RacerInfo } from "../connection/messages.js" */
/** @import { FollowedRace } from "./followed-race.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { Feed } from "../play/feed.js";
import { hiddenCards } from "../play/hidden-cards.js";
import { showWatchedTable } from "../play/watched-table.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { playerLink } from "../ui/player-link.js";
import { emptyState } from "../ui/states.js";
import { live } from "./parts.js";
import { inOrder, score } from "./words.js";

/** Each board that is shown is a stream of moves, so a large race's come a page at a time. */
const BOARDS_A_PAGE = 12;

/** @param {FollowedRace} race @param {AbortSignal} signal */
export function boards(race, signal) {
  const { rated, open_boards } = race.info;
  if (rated) return h("p", { class: "muted" }, "A rated race shows its cards when it ends.");
  if (!open_boards && !race.me?.game) {
    return h("p", { class: "muted" }, "The host has kept the cards hidden until the race ends.");
  }
  const racers = inOrder(race.info).filter((one) => one.status === "playing" && one !== race.me);
  const grid = h("div", { class: "race-boards" });
  let page = new AbortController();
  const turnTo = (/** @type {string} */ first) => {
    page.abort();
    page = new AbortController();
    const shown = racers.slice(Number(first), Number(first) + BOARDS_A_PAGE);
    const whileShown = AbortSignal.any([signal, page.signal]);
    fill(
      grid,
      shown.map((racer) => board(race, racer, whileShown)),
    );
  };
  turnTo("0");
  return [racers.length > BOARDS_A_PAGE && pager(racers.length, turnTo), grid];
}

/** @param {number} count @param {(first: string) => void} turnTo */
function pager(count, turnTo) {
  const pages = [];
  for (let first = 0; first < count; first += BOARDS_A_PAGE) {
    const last = Math.min(first + BOARDS_A_PAGE, count);
    pages.push({ value: `${first}`, label: `Boards ${first + 1} to ${last}` });
  }
  return Object.assign(select(pages, "0", turnTo), { ariaLabel: "Boards to show" });
}

/** @param {FollowedRace} race @param {RacerInfo} racer @param {AbortSignal} signal */
function board(race, racer, signal) {
  const now = () => race.info.racers.find(({ game }) => game === racer.game) ?? racer;
  const stage = h("div", { class: "race-board-stage" });
  const enlarge = button("Enlarge", toggle, {
    kind: "quiet",
    size: "small",
    icon: "expand",
    iconOnly: true,
  });
  enlarge.ariaLabel = `Enlarge ${racer.name}’s board`;
  enlarge.ariaPressed = "false";
  const standing = live(h("span", { class: "numeric" }), race, signal, () => score(now()));
  const tile = h(
    "div",
    { class: "race-board" },
    h("div", { class: "race-board-head" }, playerLink(racer), standing, enlarge),
    stage,
  );

  function toggle() {
    const wasLarge = enlarge.ariaPressed === "true";
    const large = tile.parentElement?.querySelector("[aria-pressed=true]");
    if (large) large.ariaPressed = "false";
    enlarge.ariaPressed = `${!wasLarge}`;
    tile.scrollIntoView({ block: "nearest" });
  }

  stage.onclick = (event) =>
    event.target instanceof Element && event.target.closest(".card-table") && toggle();
  showGame(stage, racer.game ?? "", signal).catch((error) => fill(stage, hidden(explain(error))));
  return tile;
}

/** @param {HTMLElement} stage @param {string} id @param {AbortSignal} signal */
async function showGame(stage, id, signal) {
  const { game } = await connection.request("watch", { game: id }, { signal, retry: true });
  const feed = await Feed.follow(game, "watch", signal);
  const locked = hiddenCards(feed, signal);
  const cover = () => (feed.refusal ? hidden(feed.refusal) : feed.board ? null : locked);
  showWatchedTable(stage, feed, cover, signal);
}

/** @param {string} text */
function hidden(text) {
  return emptyState({ icon: "lock", title: "The cards are hidden", text });
}
