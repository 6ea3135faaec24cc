// Where the player's finished game stands: its place, the spread of times, and a line to share.

/** @import { Outcome } from "../connection/messages.js" */
import { dealPath } from "../play/titles.js";
import { withVariant } from "../site/variant-text.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted, formatDuration } from "../ui/format.js";
import { publicUrl, shareText } from "../ui/share.js";
import { useStyles } from "../ui/styles.js";
import { boardPath } from "./choice.js";
import { histogramFigure } from "./histogram.js";
import { placeLine } from "./place.js";
import { followOutcome, standingNotice } from "./standing.js";

useStyles(import.meta.url, "./outcome.css");

/** @typedef {{id: string, variant: string, cells?: number | null, day: string | null, deal: number | null, race?: string | null}} FinishedGame */

const FEWEST_FOR_HISTOGRAM = 3;

/** As a panel of the play view. @param {HTMLElement} element @param {{game: FinishedGame}} session @param {AbortSignal} signal */
export async function mount(element, { game }, signal) {
  await followOutcome(game.id, (outcome) => fill(element, outcomeView(game, outcome)), signal);
}

/** Null if there is nothing to say. @param {FinishedGame} game @param {Outcome} outcome */
export function outcomeView(game, outcome) {
  const { own, total, histogram, share } = outcome;
  const isCounted = outcome.standing === "counted";
  if (isCounted && !total) return null;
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
    remark(outcome),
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
function remark({ game, own, points, streak }) {
  const parts = [
    own &&
      own.game !== game &&
      own.elapsed_ms !== null &&
      `Your best stands at ${formatDuration(own.elapsed_ms)}`,
    points && counted(points, "point"),
    streak && `${streak}-day streak`,
  ].filter(Boolean);
  return parts.length > 0 && h("p", { class: "muted" }, parts.join(" · "));
}

/** @param {FinishedGame} game @param {Outcome} outcome */
function boardOf({ variant, cells = null, day, deal }, { board }) {
  if (!day) return boardPath({ board: "deal", variant, cells, deal: deal ?? 1 });
  return boardPath({ variant, day, who: board === "bots" ? "bots" : "everyone" });
}
