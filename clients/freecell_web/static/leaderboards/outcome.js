// Where the player's finished game stands: its place, the spread of times, and a line to share.

/** @import { Outcome } from "../connection/messages.js" */
import { dealPath } from "../play/titles.js";
import { withVariant } from "../site/variant-text.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted, formatDuration, ordinal } from "../ui/format.js";
import { publicUrl, shareText } from "../ui/share.js";
import { useStyles } from "../ui/styles.js";
import { boardPath } from "./choice.js";
import { clubPlaces } from "./club-places.js";
import { histogramFigure } from "./histogram.js";
import { placeLine } from "./place.js";
import { followOutcome, standingNotice } from "./standing.js";

useStyles(import.meta.url, "./outcome.css");

/** @typedef {{id: string, variant: string, cells?: number | null, day: string | null, deal: number | null, race?: string | null}} FinishedGame */

const FEWEST_FOR_HISTOGRAM = 3;
const FEWEST_IN_A_ROW = 3;

/** @type {Record<string, string>} */
const BESTS = { time: "Your best time", moves: "Your fewest moves" };

/** As a panel of the play view. @param {HTMLElement} element @param {{game: FinishedGame & {ranked: boolean}}} session @param {AbortSignal} signal */
export async function mount(element, { game }, signal) {
  const show = (/** @type {Outcome} */ outcome) =>
    fill(element, game.ranked ? outcomeView(game, outcome) : lateView(game, outcome));
  await followOutcome(game.id, show, signal);
}

/** Null for practice on a day's deal before that day has ended. @param {FinishedGame & {elapsed_ms?: number}} game @param {Outcome} outcome */
function lateView(game, outcome) {
  const { would_be, total, histogram } = outcome;
  if (!would_be) return null;
  const place = [
    h("b", null, ordinal(would_be.rank)),
    ` of ${would_be.total.toLocaleString("en")}`,
  ];
  const board = linkButton("Leaderboard", boardOf(game, outcome), {
    icon: "trophy",
    size: "small",
  });
  return h(
    "div",
    { class: "outcome" },
    h("p", { class: "place" }, h("span", null, "Your time would have been ", place)),
    total >= FEWEST_FOR_HISTOGRAM && histogram && histogramFigure(histogram, game.elapsed_ms),
    h("div", { class: "row" }, board),
  );
}

/** Null if there is nothing to say. @param {FinishedGame} game @param {Outcome} outcome */
export function outcomeView(game, outcome) {
  const { own, total, histogram, share } = outcome;
  const isCounted = outcome.standing === "counted";
  const feats = featsOf(outcome);
  if (isCounted && !total && !feats) return null;
  const invitation = game.day
    ? withVariant("/daily", game.variant)
    : dealPath(game.variant, game.deal, game);
  const send = () => shareText(`${share}\n${publicUrl(invitation)}`);
  return h(
    "div",
    { class: "outcome" },
    !isCounted && standingNotice(outcome),
    placeLine(outcome, game.race ? ` on this ${game.day ? "daily" : "deal"}` : ""),
    !game.race &&
      total >= FEWEST_FOR_HISTOGRAM &&
      histogram &&
      histogramFigure(histogram, own?.elapsed_ms ?? undefined),
    feats,
    remark(outcome),
    game.day && own?.game === game.id && clubPlaces(game.variant, game.day),
    h(
      "div",
      { class: "row" },
      share && button("Share", send, { icon: "share", size: "small" }),
      outcome.board &&
        linkButton("Leaderboard", boardOf(game, outcome), { icon: "trophy", size: "small" }),
    ),
  );
}

/** @param {Outcome} outcome */
function featsOf({ bests, win_streak }) {
  const feats = bests.map((by) => BESTS[by]).filter(Boolean);
  if (win_streak && win_streak >= FEWEST_IN_A_ROW) feats.push(`${win_streak} wins in a row`);
  const badges = feats.map((feat) => h("span", { class: "badge gold" }, feat));
  return feats.length > 0 && h("p", { class: "row feats" }, badges);
}

/** @param {Outcome} outcome */
function remark({ game, own, points, streak }) {
  const parts = [
    own &&
      own.game !== game &&
      own.elapsed_ms !== null &&
      `Your best stands at ${formatDuration(own.elapsed_ms)}`,
    points && `${counted(points, "point")} on the public boards`,
    streak && `${streak}-day streak`,
  ].filter(Boolean);
  return parts.length > 0 && h("p", { class: "muted" }, parts.join(" · "));
}

/** @param {FinishedGame} game @param {Outcome} outcome */
function boardOf({ variant, cells = null, day, deal }, { board }) {
  if (!day) return boardPath({ board: "deal", variant, cells, deal: deal ?? 1 });
  return boardPath({ variant, day, who: board === "bots" ? "bots" : "everyone" });
}
