// A player's statistics in one variant.

import type { ComponentChildren } from "preact";
import { formatDuration, formatNumber, formatPercent } from "#i18n/format.ts";
import type { Best, Statistics } from "#messages";
import { t } from "#words";

export const timeLink = (best: Best | null) =>
  best && <a href={`/game/${best.game}`}>{formatDuration(best.elapsed_ms, { tenths: true })}</a>;

export const movesLink = (best: Best | null) =>
  best && <a href={`/game/${best.game}`}>{best.moves}</a>;

export function Figures({ of }: { of: Statistics }) {
  const { played, won, longest_gauntlet } = of;
  return (
    <dl class="felt profile-figures numeric">
      <Figure label={t`Played`} value={formatNumber(played)} />
      <Figure label={t({ message: "Won", context: "count" })} value={formatNumber(won)} />
      <Figure label={t`Win rate`} value={played ? formatPercent(winRate(won, played)) : null} />
      <Figure label={t`Rating`} value={of.ratings.at(-1)?.rating} />
      <Figure label={t`Win streak`} value={of.win_streak} longest={of.longest_win_streak} />
      <Figure label={t`Daily streak`} value={of.daily_streak} longest={of.longest_daily_streak} />
      <Figure label={t`Best time`} value={timeLink(of.best_time)} />
      <Figure label={t`Fewest moves`} value={movesLink(of.fewest_moves)} />
      {longest_gauntlet > 0 && <Figure label={t`Longest gauntlet`} value={longest_gauntlet} />}
    </dl>
  );
}

/** Rounded, but 0 and 100 only where they are exact. */
function winRate(won: number, played: number) {
  const rate = Math.round((100 * won) / played);
  return won === 0 || won === played ? rate : Math.min(Math.max(rate, 1), 99);
}

export function Figure(props: { label: string; value: ComponentChildren; longest?: number }) {
  const { label, value, longest } = props;
  return (
    <div>
      <dt class="muted">{label}</dt>
      <dd>
        {value ?? "–"}
        {!!longest && longest !== value && <small> {t`best ${longest}`}</small>}
      </dd>
    </div>
  );
}
