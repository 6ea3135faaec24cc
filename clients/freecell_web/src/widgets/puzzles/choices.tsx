// The three ways to solve puzzles, each with where the player stands in it.

import type { PuzzleProgress } from "#messages";
import { puzzleProgress } from "#state/puzzles/progress.ts";
import { withVariant } from "#state/variants.ts";
import { Icon, type IconName } from "#ui/icon.tsx";
import { Section } from "#ui/section.tsx";
import { plural, t } from "#words";
import "./choices.css";

/** For the home page. */
export const PuzzlesPanel = ({ variant }: { variant: string }) => (
  <Section title={t`Puzzles`} panel>
    <PuzzleChoices variant={variant} />
  </Section>
);

export function PuzzleChoices({ variant }: { variant: string }) {
  const progress = puzzleProgress(variant).value;
  const choice = (path: string, icon: IconName, title: string, text: string) => (
    <li>
      <a href={withVariant(path, variant)}>
        <Icon name={icon} />
        <b>{title}</b>
        <span class="muted">{text}</span>
      </a>
    </li>
  );
  const dailyIcon = progress?.daily.solved ? "check" : "calendar";
  return (
    <ul class="puzzle-choices">
      {choice("/puzzle/daily", dailyIcon, t`Daily puzzle`, aboutDaily(progress))}
      {choice("/puzzle", "puzzle", t`Rated puzzles`, aboutRated(progress))}
      {choice("/rush", "clock", t`Puzzle rush`, aboutRush(progress))}
    </ul>
  );
}

function aboutDaily(progress?: PuzzleProgress) {
  if (!progress) return t`The same for everyone`;
  const { moves, tries, solved } = progress.daily;
  if (solved) return tries === 1 ? t`Solved at the first try` : t`Solved`;
  if (tries) return t`Not solved yet`;
  return plural(moves, { one: "Win in # move", other: "Win in # moves" });
}

function aboutRated(progress?: PuzzleProgress) {
  if (!progress?.played) return t`Find the fewest moves that win`;
  return t`Your rating is ${{ rating: `${progress.rating}` }}`;
}

function aboutRush(progress?: PuzzleProgress) {
  if (progress?.rush?.state === "running") return t`Yours is under way`;
  if (!progress?.best_rush) return t`As many as you can in three minutes`;
  return t`Your best is ${{ best: progress.best_rush }}`;
}
