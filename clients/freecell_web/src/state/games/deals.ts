// Numbered deals, and which game this browser has going on each, so that a reload or a second tab
// finds the same one.

import { dealRange, refusal } from "#connection/errors.ts";
import { parseWhole } from "#i18n/format.ts";
import type { GameInfo } from "#messages";
import { MAX_DEAL } from "#rules/variants.ts";
import { load, update } from "#storage/kept.ts";

const KEY = "deals";
const MOST_REMEMBERED = 30;

type OnDeal = Pick<GameInfo, "id" | "variant" | "cells" | "deal">;

/** A deal's number as people write it: "617", "#11,982". */
export function parseDeal(text: string) {
  const deal = parseWhole(text) ?? 0;
  if (deal >= 1 && deal <= MAX_DEAL) return deal;
  throw refusal(dealRange());
}

/** The id of the game last begun on a deal. */
export const gameOnDeal = (variant: string, deal: number, cells: number | null) =>
  load<OnDeal[]>(KEY)?.find(
    (game) => game.variant === variant && game.deal === deal && (game.cells ?? null) === cells,
  )?.id;

export function rememberDeal({ id, variant, cells, deal }: GameInfo) {
  const add = (games: OnDeal[] | null) => [{ id, variant, cells, deal }, ...without(games, id)];
  update<OnDeal[]>(KEY, (games) => add(games).slice(0, MOST_REMEMBERED));
}

export const forgetDeal = ({ id }: GameInfo) =>
  update<OnDeal[]>(KEY, (games) => without(games, id));

const without = (games: OnDeal[] | null, id: string) =>
  games?.filter((game) => game.id !== id) ?? [];
