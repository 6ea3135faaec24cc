import { connection, requestKey } from "#connection/connection.ts";
import { explain, refusal } from "#connection/errors.ts";
import { unlessOffline } from "#connection/reach.ts";
import { isFirstVisit } from "#i18n/language.ts";
import type { GameInfo } from "#messages";
import { VARIANTS, type Variant } from "#rules/variants.ts";
import { useAwaited } from "#state/awaited.ts";
import { RESIGN } from "#state/games/actions.ts";
import { gameOnDeal, parseDeal, rememberDeal } from "#state/games/deals.ts";
import { preferEasyDeals } from "#state/games/selection.ts";
import { ownGame } from "#state/games/sessions.tsx";
import { dealPath } from "#state/games/titles.ts";
import { loadUnsent } from "#state/games/unsent.ts";
import { chosenCells, variantName } from "#state/variants.ts";
import { address, keep, kept, replaceAddress } from "#ui/address.ts";
import { Loaded } from "#ui/states.tsx";
import { loadTools } from "#widgets/play/load-tools.ts";
import { Play } from "#widgets/play/play.tsx";
import { t } from "#words";

// A game that was opened this long ago and never touched gives way to one with a fresh clock.
const UNTOUCHED_MS = 10 * 60_000;

const loadDealer = () => import("#state/offline/beginning.ts");

/** `/deal/N` plays that deal, and `/deal` a random one, of `?grade`. Both take `?cells` and `?learn`. */
export default function DealPage({ deal }: { deal?: string }) {
  return (
    <Loaded of={useAwaited((signal) => open(deal, signal))} page>
      {(props) => <Play {...props} />}
    </Loaded>
  );
}

async function open(number: string | undefined, signal: AbortSignal) {
  // They are in the cache, and their styles cost less before the cards are drawn than after.
  if (!isFirstVisit) loadTools().catch(explain);
  const query = address.peek().searchParams;
  const variant = query.get("variant") ?? "freecell";
  if (!Object.hasOwn(VARIANTS, variant))
    throw refusal(t`There is no game of that name.`, "not_found");
  const deal = number ? parseDeal(number) : undefined;
  const cells = cellsAskedFor(query, VARIANTS[variant]);
  const choice = { variant, deal, cells, grade: deal ? null : gradeAskedFor(query) };
  const start = (asking: AbortSignal) =>
    connection.request("start", { ...choice, key: requestKey() }, { signal: asking, retry: true });
  const game =
    (deal && (await earlierGame(gameOnDeal(variant, deal, cells), signal))) ||
    (await unlessOffline(start, signal))?.game ||
    (await loadDealer()).beginOffline(choice);
  signal.throwIfAborted();
  if (game.status === "playing") rememberDeal(game);
  keep({ game: game.id });
  // The next deal may have to be made without the server.
  loadDealer().catch(explain);
  if (!deal) replaceAddress(game.deal ? dealPath(variant, game.deal, game) : `/game/${game.id}`);
  if (!query.has("learn")) return { game };
  preferEasyDeals();
  // Offline, the usual tips stand in for the pointers.
  return { game, useGuide: (await import("./pointers.tsx").catch(() => null))?.usePointers };
}

/** Null for the usual number. */
function cellsAskedFor(query: URLSearchParams, variant: Variant) {
  const usual = variant.cells;
  const asked = query.get("cells") ?? `${usual}`;
  const cells = chosenCells(variant, asked);
  if (cells !== null || asked === `${usual}`) return cells;
  const game = variantName(variant.key);
  throw refusal(
    variant.fewer_cells
      ? t`${game} is played with 0 to ${usual} cells.`
      : t`${game} is played with ${usual} cells.`,
  );
}

function gradeAskedFor(query: URLSearchParams) {
  const asked = query.get("grade");
  if (asked === null || /^[1-5]$/.test(asked)) return asked ? Number(asked) : null;
  throw refusal(t`A grade is from 1 to 5.`);
}

/**
 * Back and reload return to the page's own game, even when it is over. A new visit finds only one
 * that is still being played.
 */
async function earlierGame(lastOnDeal: string | undefined, signal: AbortSignal) {
  const own = await ownGame(kept("game"), signal);
  if (own && (own.status !== "expired" || own.moves) && !isStale(own)) return own;
  const last = await ownGame(lastOnDeal, signal);
  return last?.status === "playing" && !isStale(last) && !isGivenUp(last) ? last : null;
}

const isGivenUp = ({ id }: GameInfo) => loadUnsent(id)?.actions.at(-1) === RESIGN;

function isStale({ id, seq, started_ms, terms }: GameInfo) {
  // One that was dealt offline gives way to one that counts for the boards.
  const outdone = terms.offline && connection.status.peek() === "online";
  return seq === 0 && !loadUnsent(id) && (outdone || connection.now() - started_ms >= UNTOUCHED_MS);
}
