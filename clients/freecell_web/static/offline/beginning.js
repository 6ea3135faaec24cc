/** @import { GameInfo } from "../connection/messages.js" */
import { connection, requestKey } from "../connection/connection.js";
import { afterAutomatic } from "../rules/automatic.js";
import { cardsHome, makeBoard } from "../rules/board.js";
import { dealLayout } from "../rules/deals.js";
import { load, save } from "../shell/storage.js";
import { saveGame } from "./saved-games.js";
import { STOCK } from "./stock.js";

/**
 * Deals a game with no server, from what `start` would have been asked.
 * @param {{variant: string, deal?: number, cells: number | null, grade: number | null}} choice
 * @returns {GameInfo}
 */
export function beginOffline({ variant, deal, cells, grade }) {
  const rules = cells === null ? variant : `${variant}-${cells}`;
  const number = deal ?? nextInStock(rules, grade);
  const board = dealLayout(number, variant, cells);
  const start = makeBoard(variant, board);
  const game = {
    id: `offline-${requestKey()}`,
    player: connection.lastPlayer?.id ?? "",
    name: connection.lastPlayer?.name ?? "",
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
    elapsed_ms: 0,
    started_ms: Math.round(connection.now()),
    board,
    hidden: null,
  };
  saveGame({ game, start, actions: [], pauses: [] });
  return game;
}

/** In turn from a random first, so that none comes again until all have. @param {string} rules @param {number | null} grade */
function nextInStock(rules, grade) {
  const grades = STOCK[rules].map((deals) => deals.split(" "));
  const mixed = grades[0].flatMap((_, place) => grades.map((deals) => deals[place]));
  const deals = grade ? grades[grade - 1] : mixed;
  const key = `stock.${rules}.${grade ?? "any"}`;
  const place = ((load(key) ?? Math.floor(Math.random() * deals.length)) + 1) % deals.length;
  save(key, place);
  return Number.parseInt(deals[place], 36);
}
