import type { Variant } from "#rules/variants.ts";
import { t } from "#words";

export function emptyColumnRule({ empty_column_takes, has_beak }: Variant) {
  if (empty_column_takes === "any") return t`An empty column takes any card.`;
  return has_beak
    ? t`An empty column takes the rank below the beak.`
    : t`An empty column takes a King.`;
}
