import { connection, requestKey } from "#connection/connection.ts";
import type { GameInfo } from "#messages";
import { afterAutomatic } from "#rules/automatic.ts";
import { cardsHome, makeBoard } from "#rules/board.ts";
import { dealLayout } from "#rules/deals.ts";
import { saveGame } from "#state/games/saved-games.ts";
import { load, save } from "#storage/kept.ts";
import { STOCK } from "./stock.ts";

/** Deals a game with no server, from what `start` would have been asked. */
export function beginOffline({
  variant,
  deal,
  cells,
  grade,
}: {
  variant: string;
  deal?: number;
  cells: number | null;
  grade: number | null;
}): GameInfo {
  const rules = cells === null ? variant : `${variant}-${cells}`;
  const number = deal ?? nextInStock(rules, grade);
  const board = dealLayout(number, variant, cells);
  const start = makeBoard(variant, board);
  const game = {
    id: `offline-${requestKey()}`,
    player: connection.player.peek()?.id ?? "",
    name: connection.player.peek()?.name ?? "",
    bot: false,
    variant,
    cells,
    terms: { contests: {}, help: "allowed", undo: true, offline: true },
    origin: "deal",
    deal: number,
    day: null,
    race: null,
    seq: 0,
    status: "playing",
    timed_out: false,
    ranked: false,
    moves: 0,
    home: cardsHome(afterAutomatic(start)),
    solved: 0,
    paused: false,
    elapsed_ms: 0,
    started_ms: Math.round(connection.now()),
    board,
    hidden: null,
  };
  saveGame({ game, start, actions: [], pauses: [] });
  return game;
}

/** In order from a random start, so that no deal repeats until all have been dealt. */
function nextInStock(rules: string, grade: number | null) {
  const grades = STOCK[rules].map((deals) => deals.split(" "));
  const mixed = grades[0].flatMap((_, place) => grades.map((deals) => deals[place]));
  const deals = grade ? grades[grade - 1] : mixed;
  const key = `stock.${rules}.${grade ?? "any"}`;
  const place =
    ((load<number>(key) ?? Math.floor(Math.random() * deals.length)) + 1) % deals.length;
  save(key, place);
  return Number.parseInt(deals[place], 36);
}
