// A line of actions played out, so that any point of it can be shown at once.

/** @import { Board } from "../rules/board.js" */
/** @import { Card } from "../rules/cards.js" */
import { movesCards } from "../play/feed.js";
import { pileAt } from "../rules/board.js";
import { cardLabel } from "../rules/cards.js";
import { Game, RESTART, UNDO } from "../rules/game.js";
import { applyMove } from "../rules/moves.js";
import { HOME } from "../rules/notation.js";
import { destination } from "../table/speech.js";

/**
 * The game after one action. The first step of a line has none: it is the opening position.
 * @typedef {object} Step
 * @property {string} action
 * @property {Board} board
 * @property {Card[]} cards Those that the action moved, if it is a move.
 * @property {Card | undefined} onto The card that they were laid on.
 * @property {number} moves
 * @property {number} elapsedMs
 * @property {number} thinkingMs
 * @property {boolean} undone Whether an undo or a restart took this move back.
 */

/** The pace of a line that has no times of its own. */
export const EVEN_MS = 700;

/** @type {Record<string, string>} */
const WORDS = {
  "": "Start",
  [UNDO]: "Undo",
  [RESTART]: "Restart",
  resign: "Gave up",
  timeout: "Dropped out",
  expire: "Time ran out",
};

/** @param {Board} start @param {{action: string, elapsed_ms: number}[]} actions @returns {Step[]} */
export function timedSteps(start, actions, timedOut = false) {
  const game = new Game(start);
  const plain = { action: "", cards: [], onto: undefined, undone: false };
  /** @type {Step[]} */
  const steps = [{ ...plain, board: game.board, moves: 0, elapsedMs: 0, thinkingMs: 0 }];
  /** @type {Step[]} */
  const standing = [];
  for (const { action, elapsed_ms: elapsedMs } of actions) {
    const before = steps[steps.length - 1];
    if (movesCards(action)) game.act(action);
    const { board, moves } = game;
    const thinkingMs = elapsedMs - before.elapsedMs;
    const moved = moves > before.moves && movedCards(before.board, action);
    const step = { ...plain, action, board, moves, elapsedMs, thinkingMs, ...moved };
    steps.push(step);
    if (moved) standing.push(step);
    for (const takenBack of standing.splice(game.history.length)) takenBack.undone = true;
  }
  if (timedOut) steps[steps.length - 1].action = "timeout";
  return steps;
}

/** @param {Board} start @param {string[]} actions */
export const evenSteps = (start, actions) =>
  timedSteps(
    start,
    actions.map((action, index) => ({ action, elapsed_ms: (index + 1) * EVEN_MS })),
  );

/** "7♥ onto 8♠", "9♣ +2 to an empty column", "Undo". @param {Step} step */
export function stepLabel({ action, cards, onto }) {
  if (!cards.length) return WORDS[action] ?? action;
  const more = cards.length > 1 ? ` +${cards.length - 1}` : "";
  return `${cardLabel(cards[0])}${more} ${destination(action.charAt(1), onto)}`;
}

/** @param {Board} board @param {string} move */
function movedCards(board, move) {
  const target = move.charAt(1);
  const onto = target === HOME ? undefined : pileAt(board, target).at(-1);
  return { cards: applyMove(board, move).cards, onto };
}
