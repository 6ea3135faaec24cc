/** @import { Case } from "../connection/messages.js" */
/** @import { Child } from "../ui/dom.js" */
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { formatDate } from "../ui/format.js";
import { playerLink } from "../ui/player-link.js";
import { useStyles } from "../ui/styles.js";
import { playerButtons, resultButtons } from "./rulings.js";
import {
  casePath,
  evidenceWords,
  gameWords,
  reportWords,
  scoreWords,
  standingBadge,
} from "./words.js";

useStyles(import.meta.url, "../ui/facts.css");

const HIDDEN = "Its cards are hidden from you for now, as from any player.";

/** A result or a player, with the evidence and the rulings. @param {Case} found @param {import("./rulings.js").After} after */
export function caseCard(found, after) {
  const { result } = found;
  /** @type {Record<string, Child>} */
  const facts = {
    Game: result && `${gameWords(result)}: ${scoreWords(result)}`,
    Evidence: result?.evidence.rule ? evidenceWords(result) : null,
    Reason: (result?.standing === "removed" || !result?.evidence.rule) && result?.reason,
    Reports: reportWords(found.reports),
    Ban: found.ban_reason,
    Joined: formatDate(found.created_ms),
    Replay: result && !result.replay && HIDDEN,
  };
  return h(
    "article",
    { class: "stack case-card" },
    h(
      "div",
      { class: "row" },
      h("h2", null, playerLink(found)),
      result && standingBadge(result.standing),
      found.banned && h("span", { class: "badge bad" }, "banned"),
      found.moderator && h("span", { class: "badge" }, "moderator"),
    ),
    h(
      "dl",
      { class: "facts" },
      Object.entries(facts).map(
        ([name, value]) => value && [h("dt", null, name), h("dd", null, value)],
      ),
    ),
    h(
      "div",
      { class: "row" },
      result?.replay && linkButton("Replay", casePath(result.game), { icon: "play" }),
      resultButtons(found, after),
      playerButtons(found, after),
    ),
  );
}
