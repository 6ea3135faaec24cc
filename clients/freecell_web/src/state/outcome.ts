import type { GameInfo, Outcome } from "#messages";
import { dailyHead, liveBoard, RULINGS } from "./boards.ts";
import { asked } from "./remote.ts";

export type FinishedGame = Pick<GameInfo, "id" | "variant" | "day" | "deal"> & Partial<GameInfo>;

/** Where one's own finished game stands. It follows rulings. */
export const outcome = (game: string) =>
  asked("result", { game }, { changedBy: [...RULINGS], daily: true });

/** The same with the place that the board shows now, as others finish. */
export function withLivePlace({ variant, cells, day, deal }: FinishedGame, told: Outcome): Outcome {
  const board = told.board as "daily" | "bots" | "deal" | null;
  const live =
    board === "deal"
      ? deal && liveBoard({ board, variant, cells, deal, limit: 0, histogram: true }).value
      : board && day && dailyHead(variant, day, board).value;
  // Just after a win, a board that was already open is a moment behind the result.
  if (!live || live.own?.game !== told.own?.game) return told;
  const { own, total, percentile, histogram } = live;
  return { ...told, own, total, percentile, histogram };
}
