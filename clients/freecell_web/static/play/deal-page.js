/** @import { GameInfo } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
import { connection, requestKey } from "../connection/connection.js";
import { RequestError } from "../connection/errors.js";
import { replaceAddress } from "../shell/router.js";
import { VARIANTS } from "../variants.js";
import { gameOnDeal, parseDeal, rememberDeal } from "./deals.js";
import { mountPlay } from "./play-view.js";
import { ownGame } from "./sessions.js";
import { dealPath } from "./titles.js";
import { hasUnsent } from "./unsent.js";

// A game that was opened this long ago and never touched gives way to one with a fresh clock.
const UNTOUCHED_MS = 10 * 60_000;

/** `/deal/N` plays that deal, and `/deal` a random one. @param {Page} page */
export async function mount(page) {
  const variant = page.query.get("variant") ?? "freecell";
  if (!Object.hasOwn(VARIANTS, variant)) {
    throw new RequestError({ code: "not_found", message: "There is no game of that name." });
  }
  const deal = page.params.deal ? parseDeal(page.params.deal) : undefined;
  const options = { signal: page.signal, retry: true };
  const key = requestKey();
  const game =
    (deal && (await earlierGame(page, gameOnDeal(variant, deal)))) ||
    (await connection.request("start", { variant, deal, key }, options)).game;
  if (game.status === "playing") rememberDeal(game);
  page.keep({ game: game.id });
  if (!deal) replaceAddress(game.deal ? dealPath(variant, game.deal) : `/game/${game.id}`);
  await mountPlay(page, game);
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
const isStale = ({ id, seq, started_ms }) =>
  seq === 0 && !hasUnsent(id) && connection.now() - started_ms >= UNTOUCHED_MS;
