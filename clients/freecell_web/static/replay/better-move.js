// "Find a better move": the player tries moves at one position of a review, and the solver judges.

/** @import { Review, TriedMove } from "../connection/messages.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Playback } from "./playback.js" */
import { explain } from "../connection/errors.js";
import { clickHome, oneTap } from "../play/settings.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { applyMove } from "../rules/moves.js";
import { takeInput } from "../table/input.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { stepLabel } from "./steps.js";

/**
 * @typedef {object} Exercise
 * @property {Review} review
 * @property {number} seq The position is the one after this action.
 * @property {string[]} line The solver's win from there.
 * @property {(move: string, signal: AbortSignal) => Promise<TriedMove | null>} judge
 * @property {() => void} onEnd
 */

/**
 * Hand the table to the player until they are done or step to another position.
 * @param {Table} table @param {Playback} playback @param {Exercise} exercise @param {AbortSignal} leaving
 */
export function findBetterMove(table, playback, { review, seq, line, judge, onEnd }, leaving) {
  const ended = new AbortController();
  /** Lasts for as long as the table takes a move, or one is being judged. */
  let turn = new AbortController();
  const task = `The game went on with ${stepLabel(playback.game[seq + 1])}. Make a better move on the table.`;
  const said = h("p", { role: "status" });
  const spoken = h("p", { class: "visually-hidden", "aria-live": "polite" });
  const look = /** @type {const} */ ({ size: "small" });
  const again = button("Try again", () => playback.goToSeq(seq), look);
  const element = h(
    "div",
    { class: "better-move", role: "group", "aria-label": "Find a better move" },
    said,
    h(
      "div",
      { class: "row" },
      again,
      button("Solver's line", showLine, look),
      button("Done", end, { ...look, kind: "quiet" }),
    ),
    spoken,
  );

  /** @param {string} title @param {string} text */
  function say(title, text, judgement = "") {
    element.dataset.judgement = judgement;
    fill(said, h("strong", null, title), " ", text);
  }

  function nextTurn() {
    turn.abort();
    turn = new AbortController();
    return turn.signal;
  }

  function invite() {
    const tell = (/** @type {string} */ text) => say("Find a better move.", text || task);
    const player = {
      play,
      refuse: tell,
      prompt: tell,
      announce: (/** @type {string} */ text) => spoken.replaceChildren(text),
      habits: () => ({ clickHome: clickHome.get(), oneTap: oneTap.get() }),
    };
    takeInput(table, player, nextTurn());
    tell("");
  }

  /** @param {string} typed */
  async function play(typed) {
    const step = attempt(() => applyMove(playback.step.board, typed));
    if (step instanceof IllegalMove) return say("Find a better move.", step.message);
    const signal = nextTurn();
    playback.explore(seq, [step.move], "Your try", 1);
    say("The solver is looking…", "");
    try {
      const tried = await judge(step.move, signal);
      if (signal.aborted) return;
      if (!tried) return playback.goToSeq(seq);
      playback.explore(seq, [tried.move, ...(tried.line ?? [])], "Your try", 1);
      say(...verdictOn(tried, review), tried.judgement);
    } catch (error) {
      if (!signal.aborted) say("Not judged.", explain(error) ?? "");
    }
  }

  function showLine() {
    nextTurn();
    playback.explore(seq, line);
    say("The solver's line", `wins in ${counted(line.length, "move")}. Step forward to follow it.`);
  }

  function end() {
    ended.abort();
    turn.abort();
    onEnd();
  }

  playback.onChange(() => {
    again.disabled = !playback.branch;
    if (playback.seq !== seq) end();
    else if (!playback.branch) invite();
  }, ended.signal);
  leaving.addEventListener("abort", () => turn.abort(), { signal: ended.signal });
  playback.goToSeq(seq);
  return element;
}

/** Lengths are those of the shortest wins found, and are told as such. @param {TriedMove} tried @param {Review} review @returns {[string, string]} */
function verdictOn({ judgement, line, seq }, { assessments }) {
  const found = `The solver found a win in ${counted((line?.length ?? 0) + 1, "move")} with it`;
  const lengths = `${found}, and in ${assessments[seq].needed} with its own move.`;
  const wasLost = assessments[seq + 1].verdict === "unwinnable";
  /** @type {Record<string, [string, string]>} */
  const verdicts = {
    same: ["That is what was played.", "Look for another move."],
    loses: ["That loses.", "No win is left after it."],
    best: ["Well found!", `${found}, and knows none shorter.`],
    better: [wasLost ? "That keeps the game alive." : "Better.", lengths],
    winnable: ["Still winnable.", lengths],
    no_better: ["Still winnable, but no better.", lengths],
  };
  return verdicts[judgement] ?? ["Unknown.", "The solver found neither a win nor a proof of loss."];
}
