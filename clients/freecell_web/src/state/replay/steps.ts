// A line of actions played out, so that any point of it can be shown at once.

import type { Board } from "#rules/board.ts";
import { pileAt } from "#rules/board.ts";
import type { Card } from "#rules/cards.ts";
import { Game, RESTART, UNDO } from "#rules/game.ts";
import { applyMove } from "#rules/moves.ts";
import { HOME, isColumn } from "#rules/notation.ts";
import { EXPIRE, movesCards, PAUSE, RESIGN, UNPAUSE } from "#state/games/actions.ts";
import { cardLabel } from "#table/words.ts";
import { t } from "#words";

/** The game after one action. The first step of a line has none: it is the opening position. */
export interface Step {
  action: string;
  board: Board;
  /** Those that the action moved, if it is a move. */
  cards: Card[];
  /** The card that they were laid on. */
  onto: Card | undefined;
  moves: number;
  elapsedMs: number;
  thinkingMs: number;
  /** Whether an undo or a restart took this move back. */
  undone: boolean;
}

/** The pace of a line that has no times of its own. */
export const EVEN_MS = 700;

const TIMEOUT = "timeout";
const WORDS: Record<string, () => string> = {
  "": () => t({ message: "Start", context: "of a replay" }),
  [UNDO]: () => t`Undo`,
  [RESTART]: () => t`Restart`,
  [RESIGN]: () => t`Gave up`,
  [TIMEOUT]: () => t`Dropped out`,
  [EXPIRE]: () => t`Ended unfinished`,
};

export function timedSteps(
  start: Board,
  actions: { action: string; elapsed_ms: number }[],
  timedOut = false,
): Step[] {
  const game = new Game(start);
  const plain = { action: "", cards: [], onto: undefined, undone: false };
  const steps: Step[] = [{ ...plain, board: game.board, moves: 0, elapsedMs: 0, thinkingMs: 0 }];
  const standing: Step[] = [];
  for (const { action, elapsed_ms: elapsedMs } of actions) {
    // A pause takes no time, and a review does not count it.
    if (action === PAUSE || action === UNPAUSE) continue;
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
  if (timedOut) steps[steps.length - 1].action = TIMEOUT;
  return steps;
}

export const evenSteps = (start: Board, actions: string[]) =>
  timedSteps(
    start,
    actions.map((action, index) => ({ action, elapsed_ms: (index + 1) * EVEN_MS })),
  );

/** "7♥ onto 8♠", "9♣ +2 to an empty column", "Undo". */
export function stepLabel({ action, cards, onto }: Pick<Step, "action" | "cards" | "onto">) {
  if (!cards.length) return WORDS[action]?.() ?? action;
  const card = cardLabel(cards[0]) + (cards.length > 1 ? ` +${cards.length - 1}` : "");
  const target = action.charAt(1);
  if (onto) return t`${card} onto ${{ below: cardLabel(onto) }}`;
  if (target === HOME) return t`${card} home`;
  return isColumn(target) ? t`${card} to an empty column` : t`${card} to a cell`;
}

/** The cards that a move carries, and the one that they are laid on. */
function movedCards(board: Board, move: string) {
  const target = move.charAt(1);
  const onto = target === HOME ? undefined : pileAt(board, target).at(-1);
  return { cards: applyMove(board, move).cards, onto };
}
