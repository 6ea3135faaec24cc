// Unrated puzzles for when there is no server. scripts/offline_puzzles.py makes the stock.

import type { Text } from "#i18n/text.ts";
import { type Board, isWon, type Layout, makeBoard, pileAt } from "#rules/board.ts";
import { Game } from "#rules/game.ts";
import { applyMove } from "#rules/moves.ts";
import { HOME, isCell } from "#rules/notation.ts";
import { setting } from "#storage/setting.ts";
import { Attempt } from "./attempt.ts";
import stock from "./stock.json";

interface Stocked {
  board: Layout;
  rating: number;
  line: string[];
  reasons: Text[];
  /** For each position on a shortest win, from the start: its right moves and where they lead. */
  right: Record<string, number>[];
}

export const STOCK = stock as unknown as Record<string, Stocked[]>;

/** By game, how many this browser has finished. */
const finished = setting<Record<string, number>>("offline-puzzles", {});

/** Without `number`, the first that has not been finished. */
export function offlineAttempt(variant: string, number = finished.peek()[variant] ?? 0) {
  const { board, rating, line, reasons, right } = STOCK[variant][number % STOCK[variant].length];
  const end = (state: string) => {
    const done = Math.max(finished.peek()[variant] ?? 0, number + 1);
    finished.value = { ...finished.peek(), [variant]: done };
    return { state };
  };
  const puzzle = {
    id: `${number}`,
    attempt: `offline-${variant}-${number}`,
    variant,
    board,
    moves: line.length,
    played: [],
    rating,
    rated: false,
    origin: "offline",
    day: null,
    returning: false,
  };
  return new Attempt(puzzle, {
    async move(played) {
      const game = new Game(makeBoard(variant, board));
      let place: number | undefined = 0;
      for (const move of played) {
        place = right[place][moveName(game.board, move)] as number | undefined;
        if (place === undefined) return end("missed");
        game.act(move);
      }
      return isWon(game.board) ? end("solved") : { state: "playing" };
    },
    resign: async () => end("missed"),
    solution: async () => ({ line, reasons }),
  });
}

/** The leading card and what it lands on, which is alike for all empty cells or columns. */
function moveName(board: Board, move: string) {
  const [card] = applyMove(board, move).cards;
  const target = move[1];
  if (target === HOME) return `${card} home`;
  return `${card} ${isCell(target) ? "cell" : (pileAt(board, target).at(-1) ?? "column")}`;
}
