// The actions of a game's log that leave its cards alone.

import type { Board } from "#rules/board.ts";
import { Game } from "#rules/game.ts";

export const RESIGN = "resign";
export const EXPIRE = "expire";
export const PAUSE = "pause";
export const UNPAUSE = "unpause";

export const movesCards = (action: string) => ![RESIGN, EXPIRE, PAUSE, UNPAUSE].includes(action);

/** A game after a line of actions. Throws `IllegalMove`. */
export const playOut = (start: Board, line: string[]) => new Game(start, line.filter(movesCards));
