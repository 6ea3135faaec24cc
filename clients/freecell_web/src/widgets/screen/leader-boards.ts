// Whose boards the big screen shows: the two who lead among those still playing.

import { useRef } from "preact/hooks";
import type { RaceInfo, RacerInfo } from "#messages";
import { watchedGame } from "#state/games/feed.ts";
import { inOrder } from "#state/races/order.ts";
import { openBoards } from "#state/races/race.ts";
import { useTicks } from "#state/races/ticking.ts";

const BOARDS = 2;
/** A board stays this long, so that a close race does not flicker; and a finished one, to be seen. */
const LEAST_SHOWN_MS = 10_000;
const LINGER_MS = 4000;

interface Board {
  game: string;
  keptUntil: number;
  isOver: boolean;
}

/** None if the cards are hidden. */
export function useLeaders(info: RaceInfo): RacerInfo[] {
  useTicks(1000);
  const open = openBoards(info).value?.games ?? [];
  // `refused`: the games whose players show this viewer nothing. A daily's lock covers all.
  const memory = useRef({ boards: [] as Board[], refused: new Set<string>(), isLocked: false });
  const { boards, refused } = memory.current;
  for (const { game } of boards) {
    const { value: feed, error } = watchedGame(game);
    memory.current.isLocked ||= Boolean(feed?.game.hidden);
    if (error || feed?.refusal) refused.add(game);
  }
  const visible = inOrder(info).filter(
    ({ game, hidden }) => game && open.includes(game) && !hidden && !refused.has(game),
  );
  memory.current.boards = nextBoards(boards, memory.current.isLocked ? [] : visible);
  return memory.current.boards.flatMap(({ game }) => visible.filter((one) => one.game === game));
}

function nextBoards(before: Board[], visible: RacerInfo[]) {
  const nowMs = performance.now();
  const boards = before.flatMap((board) => {
    const racer = visible.find(({ game }) => game === board.game);
    if (!racer) return [];
    const hasJustEnded = !board.isOver && racer.status !== "playing";
    return [hasJustEnded ? { ...board, isOver: true, keptUntil: nowMs + LINGER_MS } : board];
  });
  const leaders = visible.filter(({ status }) => status === "playing").slice(0, BOARDS);
  for (const { game, solved } of leaders) {
    if (!game || boards.some((board) => board.game === game)) continue;
    const passed = boards.findIndex(
      (board) => nowMs > board.keptUntil && !leaders.some((one) => one.game === board.game),
    );
    // At the start nobody leads yet.
    const board = { game, keptUntil: nowMs + (solved ? LEAST_SHOWN_MS : 0), isOver: false };
    if (boards.length < BOARDS) boards.push(board);
    else if (passed >= 0) boards[passed] = board;
  }
  return boards;
}
