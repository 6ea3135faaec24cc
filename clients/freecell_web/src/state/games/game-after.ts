import { cardsHome, isWon } from "#rules/board.ts";
import { solved } from "#rules/progress.ts";
import { PAUSE, playOut, RESIGN } from "./actions.ts";
import type { StoredGame } from "./feed.ts";

/** A game as the server will have it after a line of actions. Throws `IllegalMove`. */
export function gameAfter({ game, start }: StoredGame, line: string[]) {
  const { board, moves } = playOut(start, line);
  return {
    ...game,
    seq: line.length,
    status: line.at(-1) === RESIGN ? "resigned" : isWon(board) ? "won" : "playing",
    paused: line.at(-1) === PAUSE,
    moves,
    home: cardsHome(board),
    solved: solved(start, board),
  };
}
