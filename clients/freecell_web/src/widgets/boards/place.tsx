import { formatNumber, formatPercent, ordinal } from "#i18n/format.ts";
import type { Leaderboard } from "#messages";
import { Trans, t } from "#words";
import "./place.css";

interface Props {
  board: Pick<Leaderboard, "own" | "total" | "percentile">;
  /** Names the board, where it could be taken for a race's. */
  on?: "daily" | "deal";
}

/** The player's own place on a board. "1st of 1" is never shown. */
export function PlaceLine({ board: { own, total: all, percentile }, on }: Props) {
  if (!own) return null;
  const [place, total] = [<b>{ordinal(own.rank)}</b>, formatNumber(all)];
  return (
    <p class="place">
      <span>
        {all === 1 ? (
          <b>{t`First on the board`}</b>
        ) : on === "daily" ? (
          <Trans>
            {place} of {total} on this daily
          </Trans>
        ) : on === "deal" ? (
          <Trans>
            {place} of {total} on this deal
          </Trans>
        ) : (
          <Trans>
            {place} of {total}
          </Trans>
        )}
      </span>{" "}
      {!!percentile && (
        <span class="muted">{t`Ahead of ${{ share: formatPercent(percentile) }}`}</span>
      )}
    </p>
  );
}
