import { connection, requestKey } from "#connection/connection.ts";
import type { Requests } from "#messages";
import { type Board, layoutOf } from "#rules/board.ts";
import { navigate, visit } from "#ui/address.ts";

/** Start a game and go to it, unless the player has gone elsewhere meanwhile. */
export async function startAndGo(fields: Requests["start"]) {
  const from = visit.peek();
  const request = { ...fields, key: requestKey() };
  const { game } = await connection.request("start", request, { retry: true });
  if (visit.peek() === from) navigate(`/game/${game.id}`);
}

/** Start an unranked game at a position. */
export function playFrom(board: Board) {
  const { variant, cells } = board;
  const fewer = cells.length < variant.cells ? cells.length : null;
  return startAndGo({ variant: variant.key, position: layoutOf(board), cells: fewer });
}
