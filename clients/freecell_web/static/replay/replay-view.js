/** @import { GameInfo, Review } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { reportButton } from "../fair-play/report.js";
import { followOutcome, standingNotice } from "../leaderboards/standing.js";
import { gameTitle } from "../play/titles.js";
import { gameName, makeBoard } from "../rules/board.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted, formatDuration } from "../ui/format.js";
import { playerLink } from "../ui/player-link.js";
import { publicUrl, shareText } from "../ui/share.js";
import { openExport } from "./export-dialog.js";
import { Playback } from "./playback.js";
import { reviewPanel } from "./review-panel.js";
import { timedSteps } from "./steps.js";
import { mountViewer } from "./viewer.js";

/**
 * Fill a page with a finished game. `?at=SEQ` opens it at an action, and `?review` reviews it.
 * @param {Page} page
 * @param {GameInfo} game One whose cards this viewer may see.
 */
export async function mountReplay(page, game) {
  const { signal, query } = page;
  const log = await connection.request("log", { game: game.id }, { signal, retry: true });
  signal.throwIfAborted();
  const isOwn = game.player === connection.player?.id;
  const playback = new Playback(
    timedSteps(makeBoard(game.variant, log.start), log.actions, game.timed_out),
    signal,
  );
  playback.go(Number.parseInt(query.get("at") ?? "", 10) || 0);
  const here = () => `/game/${game.id}${playback.seq ? `?at=${playback.seq}` : ""}`;
  let isReviewed = false;
  const shown = {
    table: () => viewer.table,
    onReview(/** @type {Review} */ found) {
      isReviewed = true;
      viewer.showReview(found);
    },
  };
  const review = game.moves > 0 ? reviewPanel(game.id, playback, shown, signal) : undefined;
  const wantsReview = review && query.has("review");
  const look = /** @type {const} */ ({ kind: "quiet", size: "small" });

  page.setTitle(`${gameTitle(game)} · ${game.name}`);
  const viewer = mountViewer(page, playback, {
    title: [playerLink(game), " ", h("span", { class: "replay-result" }, outcome(game))],
    about: about(game, gameName(playback.step.board)),
    timed: true,
    notice: isOwn && standing(game, signal),
    review: review?.element,
    pane: wantsReview ? "review" : "moves",
    actions: [
      button("Export", () => openExport(game, playback.step.board, signal), look),
      button("Share", () => shareText(publicUrl(here())), look),
      !isOwn && reportButton(game),
    ],
    address: () => here() + (isReviewed ? `${playback.seq ? "&" : "?"}review` : ""),
  });
  Object.assign(viewer.table.element.dataset, { game: game.id, status: game.status });
  if (wantsReview) review.request();
}

/** @param {GameInfo} game */
function outcome({ status, timed_out, elapsed_ms }) {
  if (status === "won") return `won in ${formatDuration(elapsed_ms, { tenths: true })}`;
  if (timed_out) return "dropped out";
  return status === "resigned" ? "gave up" : "ran out of time";
}

/** @param {GameInfo} game @param {string} rules */
function about(game, rules) {
  const title = gameTitle(game);
  return [
    game.race ? h("a", { href: `/race/${game.race}` }, title) : title,
    ` · ${rules} · ${counted(game.moves, "move")}`,
    !game.ranked && !game.race && " · Unranked",
  ];
}

/** Why one's own result does not count, if it does not. @param {GameInfo} game @param {AbortSignal} signal */
function standing({ id }, signal) {
  const element = h("div");
  followOutcome(
    id,
    (outcome) => fill(element, outcome.standing !== "counted" && standingNotice(outcome)),
    signal,
  ).catch(explain);
  return element;
}
