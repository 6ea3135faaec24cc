// Numbered deals, and which game this browser has going on each, so that a reload or a second tab
// finds the same one.

/** @import { GameInfo } from "../connection/messages.js" */
import { DEAL_RANGE, RequestError } from "../connection/errors.js";
import { load, save } from "../shell/storage.js";
import { MAX_DEAL } from "../variants.js";

const KEY = "deals";
const MOST_REMEMBERED = 30;

/** @returns {Pick<GameInfo, "id" | "variant" | "cells" | "deal">[]} */
const remembered = () => [load(KEY) ?? []].flat();

/** A deal's number as people write it: "617", "#11,982". @param {string} text */
export function parseDeal(text) {
  const digits = text.replace(/^\s*#|[\s,]/g, "");
  const deal = /^\d+$/.test(digits) ? Number(digits) : 0;
  if (deal >= 1 && deal <= MAX_DEAL) return deal;
  throw new RequestError({ code: "bad_request", message: DEAL_RANGE });
}

/** The id of the game last begun on a deal. @param {string} variant @param {number} deal @param {number | null} cells */
export const gameOnDeal = (variant, deal, cells) =>
  remembered().find(
    (game) => game.variant === variant && game.deal === deal && (game.cells ?? null) === cells,
  )?.id;

/** @param {GameInfo} game */
export function rememberDeal({ id, variant, cells, deal }) {
  const others = remembered().filter((game) => game.id !== id);
  save(KEY, [{ id, variant, cells, deal }, ...others].slice(0, MOST_REMEMBERED));
}

/** @param {GameInfo} game */
export function forgetDeal({ id }) {
  save(
    KEY,
    remembered().filter((game) => game.id !== id),
  );
}
