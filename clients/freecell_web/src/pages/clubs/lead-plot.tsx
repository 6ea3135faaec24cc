// How far each of a season's first five was behind the best of them, week by week.

import { formatDay, formatNumber } from "#i18n/format.ts";
import type { ClubSeason } from "#messages";
import { Section } from "#ui/section.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { plural, t } from "#words";
import "./lead-plot.css";

const ROUNDED_TO = 50;

export function LeadPlot({ season: { weeks, lead } }: { season: ClubSeason }) {
  if (weeks.length < 2 || lead.length < 2) return null;
  const best = weeks.map((_, week) => Math.max(...lead.map(({ points }) => points[week])));
  const gaps = lead.map(({ points }) => points.map((own, week) => best[week] - own));
  const widest = Math.ceil(Math.max(...gaps.flat(), 1) / ROUNDED_TO) * ROUNDED_TO;
  const line = (own: number[]) =>
    own
      .map((gap, week) => `${(100 * week) / (weeks.length - 1)},${(100 * gap) / widest}`)
      .join(" ");
  const date = (day: string) => formatDay(day, { day: "numeric", month: "short" });
  return (
    <Section title={t`The lead`} panel>
      <div class="lead-plot" dir="ltr">
        <div class="lead-scale" aria-hidden="true">
          {[0, widest / 2, widest].map((gap) => (
            <span>{formatNumber(-gap || 0)}</span>
          ))}
        </div>
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={t`Points behind the leader, week by week`}
        >
          <path class="lead-grid" d="M0 0H100M0 50H100M0 100H100" />
          {gaps
            .map((own, place) => <polyline data-place={place + 1} points={line(own)} />)
            .reverse()}
        </svg>
        <div class="lead-weeks" aria-hidden="true">
          <span>{date(weeks[0])}</span>
          <span>{date(weeks[weeks.length - 1])}</span>
        </div>
      </div>
      <ul class="lead-key">
        {lead.map((player, place) => {
          const gap = gaps[place][weeks.length - 1];
          return (
            <li key={player.player}>
              <svg viewBox="0 0 24 4" aria-hidden="true">
                <polyline data-place={place + 1} points="0,2 24,2" />
              </svg>
              <PlayerLink player={player} />
              {gap > 0 && (
                <small>{plural(gap, { one: "# point behind", other: "# points behind" })}</small>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
