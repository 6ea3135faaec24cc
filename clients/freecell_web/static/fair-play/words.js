// A case in a moderator's words.

/** @import { CaseResult } from "../connection/messages.js" */
import { h } from "../ui/dom.js";
import { counted, formatDay, formatDuration } from "../ui/format.js";
import { VARIANTS } from "../variants.js";

/** @type {Record<string, string>} */
const REASONS = {
  solver: "using a solver",
  copied: "copying",
  second_account: "a second account",
  name: "the name",
  other: "something else",
};
/** @type {Record<string, string>} */
const ORIGINS = { deal: "numbered deal", position: "pasted position" };
/** @type {Record<string, string>} */
const LOOKS = { counted: "good", held: "gold", removed: "bad" };

/** @param {string} game */
export const casePath = (game) => `/moderation/${game}`;

/** @param {string} standing */
export const standingBadge = (standing) =>
  h("span", { class: ["badge", LOOKS[standing]] }, standing);

/** @param {CaseResult} result */
export function gameWords({ variant, origin, day }) {
  const kind = day ? `daily of ${formatDay(day, { day: "numeric", month: "short" })}` : origin;
  return `${VARIANTS[variant].name}, ${ORIGINS[kind] ?? kind}`;
}

/** @param {CaseResult} result */
export function scoreWords({ status, elapsed_ms, moves }) {
  const time = formatDuration(elapsed_ms, { tenths: true });
  return `${status === "won" ? "won in" : `${status} after`} ${time}, ${counted(moves, "move")}`;
}

/** "the name (2), copying (1)". @param {Record<string, number>} reports */
export function reportWords(reports) {
  return Object.entries(reports)
    .sort(([, one], [, other]) => other - one)
    .map(([reason, count]) => `${REASONS[reason] ?? reason} (${count})`)
    .join(", ");
}

/** @param {CaseResult} result @returns {import("../ui/dom.js").Child} */
export function evidenceWords({ evidence, moves, reason }) {
  const { rule, ms_per_move, par, like, share, times } = evidence;
  if (rule === "pace") return `A move every ${ms_per_move} ms, on average.`;
  if (rule === "par") {
    const length = par ? `${counted(moves, "move")} against a par of ${par}` : "Near par";
    return `${length}, with little time to plan.`;
  }
  if (rule !== "likeness") return reason;
  const source = String(like).startsWith("solver")
    ? "a line of the solver’s"
    : h("a", { href: casePath(String(like)) }, "an earlier finisher’s line");
  const again = times ? ` That makes ${times} such wins in a row.` : "";
  return [`Repeats ${Math.round(Number(share) * 100)}% of `, source, `.${again}`];
}
