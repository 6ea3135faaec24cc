/** @import { GameInfo } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
import { connection, requestKey } from "../connection/connection.js";
import { RequestError } from "../connection/errors.js";
import { replaceAddress } from "../shell/router.js";
import { VARIANTS } from "../variants.js";
import { gameOnDeal, parseDeal, rememberDeal } from "./deals.js";
import { mountPlay } from "./play-view.js";
import { dealPath } from "./titles.js";
import { lineWithUnsent } from "./unsent.js";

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
    (deal && (await unfinished(gameOnDeal(variant, deal), options))) ||
    (await connection.request("start", { variant, deal, key }, options)).game;
  rememberDeal(game);
  if (!deal) replaceAddress(game.deal ? dealPath(variant, game.deal) : `/game/${game.id}`);
  await mountPlay(page, game);
}

/** @param {string | undefined} id @param {{signal: AbortSignal, retry: boolean}} options */
async function unfinished(id, options) {
  if (!id) return null;
  /** @type {{game?: GameInfo}} */
  const { game } = await connection.request("resume", { game: id }, options).catch((error) => {
    if (error instanceof RequestError) return {};
    throw error;
  });
  if (game?.status !== "playing") return null;
  const touched = game.seq > 0 || lineWithUnsent(id, []);
  return touched || connection.now() - game.started_ms < UNTOUCHED_MS ? game : null;
}
