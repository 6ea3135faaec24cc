// Asking for a game's review, and what it found.

/** @import { Detour, LosingMove, Review } from "../connection/messages.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Child } from "../ui/dom.js" */
import { connection } from "../connection/connection.js";
import { explain, RequestError } from "../connection/errors.js";
import { button } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { evenSteps, stepLabel } from "./steps.js";

/** By the last position's verdict, when no move is blamed. @type {Record<string, string>} */
const ENDINGS = {
  winnable: "No move lost this game: the last position can still be won.",
  unwinnable: "The last position is lost, but which move lost it is unknown.",
  unknown: "Whether the last position can be won is unknown.",
};

/**
 * @param {string} game
 * @param {Playback} playback
 * @param {(review: Review) => void} onReview
 * @param {AbortSignal} signal
 */
export function reviewPanel(game, playback, onReview, signal) {
  const element = h("section", { class: "review", "aria-label": "Review", tabindex: -1 });

  /** @param {Child[]} content */
  function show(...content) {
    if (element.contains(document.activeElement)) element.focus({ preventScroll: true });
    fill(element, content);
  }

  /** @param {string} [problem] */
  const offer = (problem) =>
    show(
      button("Review this game", request, { kind: "primary", icon: "chart" }),
      problem
        ? h("p", { class: "form-error", role: "alert" }, problem)
        : h("p", { class: "muted" }, "The solver finds the losing move and the costliest detours."),
    );

  async function request() {
    const progress = h("progress", { max: 100, "aria-label": "Review" });
    const waiting = new AbortController();
    connection.on(
      "review.progress",
      (event) => event.game === game && Object.assign(progress, { value: event.percent }),
      waiting.signal,
    );
    show(h("p", { role: "status" }, "The solver is going through the game…"), progress);
    try {
      const review = await ask(game, signal);
      if (!review) return offer();
      show(figures(review), findings(review, playback));
      onReview(review);
    } catch (error) {
      offer(explain(error));
    } finally {
      waiting.abort();
    }
  }

  offer();
  return { element, request };
}

/** Null if the player thinks better of it. @param {string} game @param {AbortSignal} signal @returns {Promise<Review | null>} */
async function ask(game, signal, unrank = false) {
  try {
    return await connection.request("review", { game, unrank }, { signal });
  } catch (error) {
    if (!(error instanceof RequestError && error.code === "confirm")) throw error;
    const agreed = await confirmDialog({
      title: "Review it now?",
      text: "You have an unfinished game on this deal. After a review it no longer counts for the leaderboard.",
      confirm: "Show the review",
      cancel: "Keep it ranked",
    });
    return agreed ? ask(game, signal, true) : null;
  }
}

/** @param {Review} review */
function figures({ won, moves, par, efficiency, assessments }) {
  const isLostDeal = assessments[0].verdict === "unwinnable";
  const pairs = [
    ["Moves", moves],
    ["Par", par ?? (isLostDeal ? "None" : "Unknown")],
    won && ["Efficiency", efficiency === null ? "Unknown" : `${Math.round(efficiency * 100)}%`],
  ];
  return h(
    "dl",
    { class: "review-figures numeric" },
    pairs.map((pair) => pair && h("div", null, h("dt", null, pair[0]), h("dd", null, pair[1]))),
  );
}

/** @param {Review} review @param {Playback} playback */
function findings(review, playback) {
  const { losing_move: losing, detours } = review;
  const remarks = losing ? [] : remarksOn(review);
  return [
    remarks.map((text) => h("p", { class: "muted" }, text)),
    losing && losingFinding(losing, playback),
    detours.map((detour) => detourFinding(detour, playback)),
  ];
}

/** What there is to say when no move is blamed. @param {Review} review */
function remarksOn({ won, assessments, detours }) {
  if (won) return detours.length ? [] : ["The solver found no detour in this game."];
  if (assessments[0].verdict === "unwinnable") {
    return ["No move is to blame: this game could not be won from the start."];
  }
  return [ENDINGS[assessments[assessments.length - 1].verdict] ?? ENDINGS.unknown];
}

/** @param {LosingMove} losing @param {Playback} playback */
function losingFinding({ seq, instead, line }, playback) {
  const step = playback.game[seq];
  const [, better] = evenSteps(playback.game[seq - 1].board, [instead]);
  return finding(playback, {
    kind: "losing",
    title: `Lost at move ${step.moves}`,
    text: `${stepLabel(step)} lost. ${stepLabel(better)} keeps it alive.`,
    seq,
    line,
  });
}

/** @param {Detour} detour @param {Playback} playback */
function detourFinding({ first_seq, last_seq, cost, line }, playback) {
  const first = playback.game[first_seq - 1].moves + 1;
  const last = playback.game[last_seq].moves;
  return finding(playback, {
    kind: "detour",
    title: last > first ? `Detour, moves ${first}–${last}` : `Detour, move ${first}`,
    text: `It cost ${counted(cost, "move")}.`,
    seq: first_seq,
    line,
  });
}

/** @param {Playback} playback @param {{kind: string, title: string, text: string, seq: number, line: string[]}} found */
function finding(playback, { kind, title, text, seq, line }) {
  return h(
    "div",
    { class: ["finding", kind], role: "group", "aria-label": title },
    h(
      "button",
      { type: "button", onclick: () => playback.goToSeq(seq) },
      h("strong", null, title),
      h("span", { class: "muted" }, text),
    ),
    button("Solver's line", () => playback.explore(seq - 1, line), { size: "small" }),
  );
}
