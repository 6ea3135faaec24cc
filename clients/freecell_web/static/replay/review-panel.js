// Asking for a game's review, and what it found.

/** @import { Detour, LosingMove, Review } from "../connection/messages.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Child } from "../ui/dom.js" */
import { connection } from "../connection/connection.js";
import { explain, RequestError } from "../connection/errors.js";
import { button } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { findBetterMove } from "./better-move.js";
import { stepLabel } from "./steps.js";

/** Starts "Find a better move" after an action. @typedef {(seq: number, line: string[]) => void} Practise */

/** By the last position's verdict, when no move is blamed. @type {Record<string, string>} */
const ENDINGS = {
  winnable: "No move lost this game: the last position can still be won.",
  unwinnable: "The last position is lost, but which move lost it is unknown.",
  unknown: "Whether the last position can be won is unknown.",
};

/**
 * @param {string} game
 * @param {Playback} playback
 * @param {{table: () => Table, onReview: (review: Review) => void}} viewer
 * @param {AbortSignal} signal
 */
export function reviewPanel(game, playback, { table, onReview }, signal) {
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
      const review = await ask((unrank) =>
        connection.request("review", { game, unrank }, { signal }),
      );
      if (!review) return offer();
      showFindings(review);
      onReview(review);
    } catch (error) {
      offer(explain(error));
    } finally {
      waiting.abort();
    }
  }

  /** @param {Review} review */
  function showFindings(review) {
    /** @type {Practise} */
    const practise = (seq, line) => {
      /** @param {string} move @param {AbortSignal} signal */
      const judge = (move, signal) =>
        ask((unrank) => connection.request("review.try", { game, seq, move, unrank }, { signal }));
      const exercise = { review, seq, line, judge, onEnd: () => showFindings(review) };
      show(findBetterMove(table(), playback, exercise, signal));
    };
    show(figures(review), findings(review, playback, practise));
  }

  offer();
  return { element, request };
}

/**
 * Ask the solver for help. Null if it would cost a ranking, and the player thinks better of it.
 * @template Answer
 * @param {(unrank: boolean) => Promise<Answer>} send
 */
async function ask(send) {
  try {
    return await send(false);
  } catch (error) {
    if (!(error instanceof RequestError && error.code === "confirm")) throw error;
    const agreed = await confirmDialog({
      title: "Review it now?",
      text: "You have an unfinished game on this deal. After a review it no longer counts for the leaderboard.",
      confirm: "Show the review",
      cancel: "Keep it ranked",
    });
    return agreed ? send(true) : null;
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

/** @param {Review} review @param {Playback} playback @param {Practise} practise */
function findings(review, playback, practise) {
  const { losing_move: losing, detours } = review;
  const remarks = losing ? [] : remarksOn(review);
  return [
    remarks.map((text) => h("p", { class: "muted" }, text)),
    losing && finding(losingFinding(losing, playback), playback, practise),
    detours.map((detour) => finding(detourFinding(detour, playback), playback, practise)),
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
function losingFinding({ seq, line }, playback) {
  const step = playback.game[seq];
  return {
    kind: "losing",
    title: `Lost at move ${step.moves}`,
    text: `${stepLabel(step)} lost. Another move keeps it alive.`,
    seq,
    line,
  };
}

/** @param {Detour} detour @param {Playback} playback */
function detourFinding({ first_seq, last_seq, cost, line }, playback) {
  const first = playback.game[first_seq - 1].moves + 1;
  const last = playback.game[last_seq].moves;
  return {
    kind: "detour",
    title: last > first ? `Detour, moves ${first}–${last}` : `Detour, move ${first}`,
    text: `It cost ${counted(cost, "move")}.`,
    seq: first_seq,
    line,
  };
}

/**
 * It leads to the position before its move, which is where to play on from.
 * @param {{kind: string, title: string, text: string, seq: number, line: string[]}} found
 * @param {Playback} playback @param {Practise} practise
 */
function finding({ kind, title, text, seq, line }, playback, practise) {
  return h(
    "div",
    { class: ["finding", kind], role: "group", "aria-label": title },
    h(
      "button",
      { type: "button", onclick: () => playback.pointOut(seq) },
      h("strong", null, title),
      h("span", { class: "muted" }, text),
    ),
    button("Find a better move", () => practise(seq - 1, line), { size: "small" }),
    button("Solver's line", () => playback.explore(seq - 1, line), {
      kind: "quiet",
      size: "small",
    }),
  );
}
