import { formatDuration } from "#i18n/format.ts";
import type { Histogram } from "#messages";
import { plural, t } from "#words";
import "./histogram.css";

/** The spread of a board's times, with one player's marked. */
export function TimeSpread({ of, ownMs }: { of: Histogram; ownMs?: number | null }) {
  const { from_ms, step_ms, counts } = of;
  const last = counts.length - 1;
  const tallest = Math.max(...counts, 1);
  const start = (bar: number) => formatDuration(from_ms + bar * step_ms);
  const span = (bar: number) => {
    const [from, to] = [start(bar), start(bar + 1)];
    return bar === last ? t`${from} or more` : t`${from} to ${to}`;
  };
  const own = ownMs == null ? -1 : Math.min(Math.floor((ownMs - from_ms) / step_ms), last);
  const common = span(counts.indexOf(tallest));
  const summary =
    own < 0
      ? t`Finishing times. The most common is ${common}.`
      : t`Finishing times. The most common is ${common}. Yours is ${{ yours: span(own) }}.`;
  return (
    <div class="histogram" dir="ltr" role="img" aria-label={summary}>
      <div class="histogram-bars">
        {counts.map((count, bar) => (
          <span
            class={bar === own ? "own" : undefined}
            style={{ "--height": count / tallest }}
            title={t`${{ times: span(bar) }}: ${plural(count, { one: "# player", other: "# players" })}`}
          >
            {bar === own && <b>{t`You`}</b>}
          </span>
        ))}
      </div>
      <div class="row spread muted numeric">
        <span>{start(0)}</span>
        <span>{start(counts.length / 2)}</span>
        <span>{start(last)}+</span>
      </div>
    </div>
  );
}
