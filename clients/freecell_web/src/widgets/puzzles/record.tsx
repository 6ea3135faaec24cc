import { formatNumber } from "#i18n/format.ts";
import type { PuzzleRecord } from "#messages";
import { puzzleRecords } from "#state/puzzles/progress.ts";
import { variantName, withVariant } from "#state/variants.ts";
import { Section } from "#ui/section.tsx";
import { RatingPlot } from "#widgets/plots/rating-plot.tsx";
import { plural, t } from "#words";

/** For a profile: a panel for each game in which the player has a puzzle rating or a rush. */
export function PuzzleRecords({ name, isOwn }: { name: string; isOwn: boolean }) {
  const records = puzzleRecords(name).value?.records ?? [];
  return (
    <>
      {records.map((record) => (
        <GameRecord key={record.variant} record={record} isOwn={isOwn} />
      ))}
    </>
  );
}

function GameRecord({ record, isOwn }: { record: PuzzleRecord; isOwn: boolean }) {
  const { variant, history, played, best_rush: best } = record;
  const [rating, solved] = [`${record.rating}`, formatNumber(record.solved)];
  const more = isOwn
    ? { label: t`Solve a puzzle`, href: withVariant("/puzzle", variant) }
    : undefined;
  const points = history.map(({ rating, at_ms }) => ({ rating, rated_ms: at_ms }));
  const first = `${points[0]?.rating}`;
  return (
    <Section title={t`${{ game: variantName(variant) }} puzzles`} more={more} panel>
      {played > 0 && (
        <p>
          {plural(played, {
            one: `Rating ${rating}, with ${solved} of # puzzle solved.`,
            other: `Rating ${rating}, with ${solved} of # puzzles solved.`,
          })}
        </p>
      )}
      {points.length > 1 && (
        <RatingPlot points={points} label={t`Puzzle rating, from ${first} to ${rating}`} />
      )}
      {best > 0 && <p>{t`Best rush: ${best}`}</p>}
    </Section>
  );
}
