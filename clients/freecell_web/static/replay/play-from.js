/** @import { Board } from "../rules/board.js" */
import { connection, requestKey } from "../connection/connection.js";
import { SUITS } from "../rules/cards.js";
import { navigate } from "../shell/router.js";

/** Start an unranked game at a position, and go to it. @param {Board} board @param {AbortSignal} signal @param {() => void} [onLeave] */
export async function playFrom({ variant, ranks, columns, cells, heights }, signal, onLeave) {
  const tops = [...SUITS].map((suit, index) => {
    const rank = ranks[heights[index] - 1];
    return [suit, rank ? rank + suit : null];
  });
  const position = { columns, cells, foundations: Object.fromEntries(tops) };
  const fewer = cells.length < variant.cells ? { cells: cells.length } : {};
  const fields = { variant: variant.key, position, ...fewer, key: requestKey() };
  const { game } = await connection.request("start", fields, { signal, retry: true });
  onLeave?.();
  await navigate(`/game/${game.id}`);
}
