/** @import { GameInfo } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { Variant } from "../variants.js" */
import { connection, requestKey } from "../connection/connection.js";
import { RequestError } from "../connection/errors.js";
import { unlessOffline } from "../connection/reach.js";
import { beginOffline } from "../offline/beginning.js";
import { replaceAddress } from "../shell/router.js";
import { chosenCells } from "../site/variant-text.js";
import { VARIANTS } from "../variants.js";
import { gameOnDeal, parseDeal, rememberDeal } from "./deals.js";
import { mountPlay } from "./play-view.js";
import { preferEasyDeals } from "./selector.js";
import { ownGame } from "./sessions.js";
import { dealPath } from "./titles.js";
import { hasUnsent } from "./unsent.js";

// A game that was opened this long ago and never touched gives way to one with a fresh clock.
const UNTOUCHED_MS = 10 * 60_000;

/** `/deal/N` plays that deal, and `/deal` a random one, of `?grade`. Both take `?cells` and `?learn`. @param {Page} page */
export async function mount(page) {
  const variant = page.query.get("variant") ?? "freecell";
  if (!Object.hasOwn(VARIANTS, variant)) {
    throw new RequestError({ code: "not_found", message: "There is no game of that name." });
  }
  const deal = page.params.deal ? parseDeal(page.params.deal) : undefined;
  const cells = cellsAskedFor(page.query, VARIANTS[variant]);
  const grade = deal ? null : gradeAskedFor(page.query);
  const choice = { variant, deal, cells, grade };
  const start = (/** @type {AbortSignal} */ signal) =>
    connection.request("start", { ...choice, key: requestKey() }, { signal, retry: true });
  const game =
    (deal && (await earlierGame(page, gameOnDeal(variant, deal, cells)))) ||
    (await unlessOffline(start, page.signal))?.game ||
    beginOffline(choice);
  if (game.status === "playing") rememberDeal(game);
  page.keep({ game: game.id });
  if (!deal) replaceAddress(game.deal ? dealPath(variant, game.deal, game) : `/game/${game.id}`);
  const isLearning = page.query.has("learn");
  if (isLearning) preferEasyDeals();
  // Offline, the usual tips stand in for the pointers.
  const pointers = isLearning ? await import("./pointers.js").catch(() => null) : null;
  await mountPlay(page, game, { guide: pointers?.showPointers });
}

/** Null for the usual number. @param {URLSearchParams} query @param {Variant} variant */
function cellsAskedFor(query, variant) {
  const asked = query.get("cells") ?? `${variant.cells}`;
  const cells = chosenCells(variant, asked);
  if (cells !== null || asked === `${variant.cells}`) return cells;
  const allowed = `${variant.fewer_cells ? "0 to " : ""}${variant.cells}`;
  const message = `${variant.name} is played with ${allowed} cells.`;
  throw new RequestError({ code: "bad_request", message });
}

/** @param {URLSearchParams} query */
function gradeAskedFor(query) {
  const asked = query.get("grade");
  if (asked === null || /^[1-5]$/.test(asked)) return asked ? Number(asked) : null;
  throw new RequestError({ code: "bad_request", message: "A grade is from 1 to 5." });
}

/**
 * Back and reload return to the page's own game, even when it is over. A new visit finds only one
 * that is still being played.
 * @param {Page} page @param {string | undefined} lastOnDeal
 */
async function earlierGame({ kept, signal }, lastOnDeal) {
  const own = await ownGame(kept.game, signal);
  if (own && (own.status !== "expired" || own.moves) && !isStale(own)) return own;
  const last = await ownGame(lastOnDeal, signal);
  return last?.status === "playing" && !isStale(last) ? last : null;
}

/** @param {GameInfo} game */
function isStale({ id, seq, started_ms, terms }) {
  // One that was dealt offline gives way to one that counts for the boards.
  const outdone = terms.offline && connection.status === "online";
  return seq === 0 && !hasUnsent(id) && (outdone || connection.now() - started_ms >= UNTOUCHED_MS);
}
