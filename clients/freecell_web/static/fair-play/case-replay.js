/** @import { Case, CaseReplay } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
import { Playback } from "../replay/playback.js";
import { timedSteps } from "../replay/steps.js";
import { mountViewer } from "../replay/viewer.js";
import { makeBoard } from "../rules/board.js";
import { navigate } from "../shell/router.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { playerLink } from "../ui/player-link.js";
import { resultButtons } from "./rulings.js";
import { evidenceWords, gameWords, reportWords, scoreWords, standingBadge } from "./words.js";

/** @param {Page} page @param {Case} found @param {CaseReplay} replay */
export function mountCaseReplay(page, found, { game, log }) {
  const result = /** @type {NonNullable<Case["result"]>} */ (found.result);
  const steps = timedSteps(makeBoard(game.variant, log.start), log.actions);
  const reports = reportWords(found.reports);
  page.setTitle(`Moderation · ${found.name}`);
  const viewer = mountViewer(page, new Playback(steps, page.signal), {
    title: [playerLink(found), " ", standingBadge(result.standing)],
    about: `${scoreWords(result)} · ${gameWords(result)}`,
    timed: true,
    address: () => location.pathname,
    notice: h(
      "div",
      { class: "case-notice" },
      h(
        "div",
        { class: "row" },
        resultButtons(found, () => navigate("/moderation"), "small"),
      ),
      h("p", null, evidenceWords(result), reports && ` Reported for: ${reports}.`),
    ),
    actions: linkButton("Queue", "/moderation", { kind: "quiet", size: "small", icon: "back" }),
  });
  Object.assign(viewer.table.element.dataset, { game: game.id, status: game.status });
}
