// The boards of the two who lead among those still playing.

/** @import { RacerInfo } from "../connection/messages.js" */
/** @import { FollowedRace } from "../races/followed-race.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { Feed } from "../play/feed.js";
import { showWatchedTable } from "../play/watched-table.js";
import { inOrder, score } from "../races/words.js";
import { every } from "../shell/timers.js";
import { fill, h } from "../ui/dom.js";
import { ordinal } from "../ui/format.js";

const BOARDS = 2;
/** A board stays this long, so that a close race does not flicker; and a finished one, to be seen. */
const LEAST_SHOWN_MS = 10_000;
const LINGER_MS = 4000;

/** @typedef {{game: string, element: HTMLElement, head: HTMLElement, keptUntil: number, isOver: boolean, shown: AbortController}} Board */

/**
 * @param {FollowedRace} race
 * @param {(count: number) => void} onCount Told how many boards there are: none if the cards are hidden.
 * @param {AbortSignal} signal
 */
export function leaderBoards(race, onCount, signal) {
  const element = h("div", { class: "screen-boards" });
  /** @type {Board[]} */
  let boards = [];
  /** The games whose players let this viewer see no cards. @type {Set<string | null>} */
  const refused = new Set();
  /** A daily's spoiler lock covers all of them. */
  let isLocked = false;

  function update() {
    const { open_boards, rated } = race.info;
    const isOpen = open_boards && !rated && !isLocked && race.me?.status !== "playing";
    const racers = inOrder(race.info).filter(({ game }) => game);
    const visible = racers.filter(({ game, hidden }) => isOpen && !hidden && !refused.has(game));
    const racerOf = (/** @type {Board} */ board) => visible.find(({ game }) => game === board.game);
    for (const board of boards) if (!racerOf(board)) remove(board);

    const leaders = visible.filter(({ status }) => status === "playing").slice(0, BOARDS);
    for (const board of boards) {
      if (board.isOver || racerOf(board)?.status === "playing") continue;
      Object.assign(board, { isOver: true, keptUntil: performance.now() + LINGER_MS });
    }
    for (const leader of leaders.filter((one) => !boards.some(({ game }) => game === one.game))) {
      const passed = boards.find(
        (board) =>
          performance.now() > board.keptUntil && !leaders.some(({ game }) => game === board.game),
      );
      if (boards.length < BOARDS) add(leader);
      else if (passed) add(leader, passed);
    }
    for (const board of boards) {
      const racer = /** @type {RacerInfo} */ (racerOf(board));
      drawHead(board, racer, racer.place ?? racers.indexOf(racer) + 1);
    }
    onCount(boards.length);
  }

  /** @param {RacerInfo} racer @param {Board} [replaced] */
  function add(racer, replaced) {
    const [head, stage, shown] = [h("h2", { class: "numeric" }), h("div"), new AbortController()];
    const tile = h("div", { class: "screen-board" }, head, stage);
    // At the go nobody leads yet.
    const keptUntil = performance.now() + (racer.solved ? LEAST_SHOWN_MS : 0);
    const game = racer.game ?? "";
    boards = [...boards, { game, element: tile, head, keptUntil, isOver: false, shown }];
    element.insertBefore(tile, replaced?.element ?? null);
    if (replaced) remove(replaced);
    const whileShown = AbortSignal.any([signal, shown.signal]);
    follow(game, stage, whileShown).catch((error) => {
      explain(error);
      if (!whileShown.aborted) refuse(game);
    });
  }

  /** @param {Board} board */
  function remove(board) {
    board.shown.abort();
    board.element.remove();
    boards = boards.filter((one) => one !== board);
  }

  /** @param {string} id @param {HTMLElement} stage @param {AbortSignal} whileShown */
  async function follow(id, stage, whileShown) {
    const { game } = await connection.request(
      "watch",
      { game: id },
      { signal: whileShown, retry: true },
    );
    const feed = await Feed.follow(game, "watch", whileShown);
    const isHidden = () => Boolean(feed.refusal) || !feed.board;
    showWatchedTable(stage, feed, () => (isHidden() ? h("div") : null), whileShown, {
      largePrint: true,
    });
    const check = () => {
      isLocked ||= Boolean(feed.game.hidden);
      if (isHidden()) refuse(id);
    };
    feed.onChange(check, whileShown);
    check();
  }

  /** @param {string} game */
  function refuse(game) {
    refused.add(game);
    update();
  }

  race.watch(update, signal);
  every(1000, update, signal);
  return element;
}

/** @param {Board} board @param {RacerInfo} racer @param {number} place */
function drawHead({ element, head }, racer, place) {
  element.dataset.result = racer.status === "won" ? ordinal(place) : "";
  head.style.setProperty("--bar", `${racer.solved}%`);
  fill(
    head,
    h("span", { class: "ladder-place" }, place),
    h("bdi", null, racer.name),
    racer.bot && h("small", null, "bot"),
    h("span", { class: "ladder-figure" }, score(racer)),
  );
}
