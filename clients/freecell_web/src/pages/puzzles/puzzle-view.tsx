// One attempt at a puzzle: playing it, how it ended, and its solution.

import { useSignal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { isRefusal } from "#connection/errors.ts";
import { formatDay, formatNumber } from "#i18n/format.ts";
import { loadPhrases, say } from "#i18n/text.ts";
import type { PuzzleInfo } from "#messages";
import type { Attempt } from "#state/puzzles/attempt.ts";
import { puzzleProgress } from "#state/puzzles/progress.ts";
import { publicUrl } from "#state/site.ts";
import { variantName } from "#state/variants.ts";
import type { Table } from "#table/table.ts";
import { Button } from "#ui/button.tsx";
import { confirmDialog } from "#ui/dialog.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { useTitle } from "#ui/page.tsx";
import { toastError } from "#ui/toast.tsx";
import { EndingPanel } from "#widgets/play/ending.tsx";
import { Figure, Frame } from "#widgets/play/frame.tsx";
import { settingsCommand } from "#widgets/play/settings-dialog.tsx";
import { Status } from "#widgets/play/status.tsx";
import type { Command } from "#widgets/play/toolbar.tsx";
import { shareText } from "#widgets/share.ts";
import { plural, t } from "#words";
import { AttemptTable, attemptNotice, MoveMarks, winIn } from "./attempt-table.tsx";
import { Lesson } from "./lesson.ts";
import { openPuzzleMenu } from "./menu.tsx";

interface Props {
  attempt: Attempt;
  next(): Promise<void>;
  again(): Promise<void>;
}

export function PuzzleView({ attempt, next, again }: Props) {
  const { puzzle, isOver } = attempt;
  const status = useMemo(() => new Status(), []);
  const life = useMemo(() => new AbortController(), []);
  const [table, setTable] = useState<Table>();
  const studied = useSignal<Lesson | null>(null);
  const lesson = studied.value;
  const progress = puzzle.origin === "offline" ? null : puzzleProgress(puzzle.variant);
  const standing = progress?.value;
  const rating = attempt.verdict.value.rating ?? standing?.rating;
  const isDaily = puzzle.origin === "daily";
  const isTriedDaily = isDaily && standing?.daily.day === puzzle.day && standing.daily.tries > 0;
  const failure = attempt.failure.value;

  useTitle(winIn(puzzle.moves));
  useLifetime((signal) => signal.addEventListener("abort", () => life.abort()));
  useLifetime(() => isOver && progress?.refresh(), [isOver]);
  useLifetime(() => {
    if (isRefusal(failure, "stale", "not_found")) again().catch(toastError);
    else if (failure) toastError(failure);
  }, [failure]);

  async function study() {
    const [solution] = await Promise.all([attempt.solution(), loadPhrases()]);
    status.say("");
    studied.value = new Lesson(attempt, solution, life.signal);
  }
  async function giveUp() {
    const text = puzzle.rated && t`It counts as a miss, and your rating goes down.`;
    const question = { title: t`See the solution?`, text, confirm: t`Show it` };
    const costs = puzzle.rated || (isDaily && !isTriedDaily);
    if (costs && !attempt.isOver && !(await confirmDialog(question))) return;
    await attempt.resign();
    await study();
  }

  const isOffline = connection.status.value === "offline";
  const isCutOff = isOffline && puzzle.origin !== "offline";
  // Asking for the next would only bring this one back.
  const isDue = isOffline ? !isCutOff : puzzle.rated || puzzle.returning;
  const nextCommand: Command = { label: t`Next`, icon: "last", keys: ["n"], run: next };
  const againCommand: Command = {
    label: t`Try again`,
    icon: "restart",
    keys: ["o"],
    run: again,
    disabled: isCutOff,
  };
  const shareCommand: Command = {
    label: t`Share`,
    icon: "share",
    keys: ["t"],
    run: () => share(puzzle),
  };
  const commands: Command[] = lesson
    ? [...stepCommands(lesson), againCommand, nextCommand]
    : [
        { label: t`Solution`, icon: "hint", keys: ["s"], run: giveUp, disabled: isCutOff },
        ...(isOver ? [againCommand] : isTriedDaily ? [shareCommand] : []),
        { ...nextCommand, disabled: !isOver && isDue },
        {
          label: t`Puzzles`,
          icon: "puzzle",
          keys: ["m"],
          run: () => openPuzzleMenu(puzzle.variant),
        },
        settingsCommand(),
      ];
  const noWin = t`After that move, no win fits in the moves that are left.`;
  const tip = plural(puzzle.moves, {
    one: "Bring every card home in # move.",
    other: "Bring every card home in # moves. Those that go home by themselves cost none.",
  });
  return (
    <Frame
      title={winIn(puzzle.moves)}
      about={aboutPuzzle(puzzle)}
      figures={
        <>
          <Figure
            label={t`Moves left`}
            value={lesson ? puzzle.moves - lesson.done.value : attempt.movesLeft}
          />
          {rating !== undefined && puzzle.origin === "rated" && (
            <Figure label={t`Your rating`} value={rating} class="pressure" />
          )}
        </>
      }
      strip={<MoveMarks attempt={attempt} shown={lesson?.done.value} />}
      status={status}
      notice={lesson ? lessonNotice(lesson) : attempt.wentWrong ? noWin : attemptNotice(attempt)}
      tip={!isOver && !attempt.played.value.length && tip}
      commands={commands}
    >
      <AttemptTable attempt={attempt} status={status} lesson={lesson?.view} onTable={setTable} />
      {isOver && !lesson && table && (
        <Ending attempt={attempt} table={table} next={next} again={again} study={study} />
      )}
    </Frame>
  );
}

function Ending(props: Props & { table: Table; study(): Promise<void> }) {
  const { attempt, table, next, again, study } = props;
  const { puzzle } = attempt;
  const { state, rating, change = 0 } = attempt.verdict.value;
  const solved = state === "solved";
  const heading = solved ? t`Solved` : attempt.wentWrong ? t`Not that move` : t`Missed`;
  const moved = formatNumber(change, { signDisplay: "always" });
  const isShared = solved && ["daily", "rated"].includes(puzzle.origin);
  return (
    <div class="puzzle-ending" data-state={state}>
      <EndingPanel heading={heading} table={table} won={false}>
        {puzzle.rated && (
          <p class="muted pressure">
            {t`Your rating is now ${{ rating: `${rating}` }} (${moved}). This puzzle's is ${{ own: `${puzzle.rating}` }}.`}
          </p>
        )}
        <div class="row">
          {!solved && <Button label={t`Try again`} onClick={again} kind="gold" />}
          {!solved && <Button label={t`Solution`} onClick={study} />}
          <Button
            label={solved ? t`Next puzzle` : t`Next`}
            onClick={next}
            kind={solved ? "gold" : undefined}
          />
          {isShared && <Button label={t`Share`} icon="share" onClick={() => share(puzzle)} />}
        </div>
      </EndingPanel>
    </div>
  );
}

/** The shared text gives the result, and does not spoil the puzzle. */
async function share({ id, variant, moves, day }: PuzzleInfo) {
  const daily = day ? puzzleProgress(variant).value?.daily : null;
  await loadPhrases();
  const game = variantName(variant);
  const line =
    daily?.day === day && daily?.share
      ? say(daily.share)
      : t`${game} puzzle: win in ${moves}. Can you?`;
  await shareText(`${line}\n${publicUrl(`/puzzle/${id}`)}`);
}

function aboutPuzzle({ variant, origin, day, rated, returning }: PuzzleInfo) {
  const game = variantName(variant);
  if (origin === "offline") return t`${game}, offline and unrated`;
  if (origin === "own") return t`From your own game, unrated`;
  if (origin === "daily" && day) return t`${game} puzzle of ${{ day: formatDay(day) }}`;
  if (returning) return t`${game}, unrated: you missed this one before`;
  return rated ? t`${game}, rated` : t`${game}, unrated`;
}

const stepCommands = (lesson: Lesson): Command[] => [
  {
    label: t`Step back`,
    icon: "back",
    keys: ["ArrowLeft"],
    run: () => lesson.step(-1),
    disabled: !lesson.done.value,
  },
  {
    label: t`Step on`,
    icon: "forward",
    keys: ["ArrowRight"],
    run: () => lesson.step(1),
    disabled: !lesson.reason,
  },
];

function lessonNotice(lesson: Lesson) {
  if (lesson.reason) return say(lesson.reason);
  return plural(lesson.done.value, {
    one: "Won in # move, the shortest possible.",
    other: "Won in # moves, the shortest possible.",
  });
}
