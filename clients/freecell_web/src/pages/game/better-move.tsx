// "Find a better move": the player tries moves at one position of a review, and the solver judges.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import type { Review, TriedMove } from "#messages";
import { attempt, IllegalMove } from "#rules/errors.ts";
import { applyMove } from "#rules/moves.ts";
import type { Playback } from "#state/replay/playback.ts";
import { stepLabel } from "#state/replay/steps.ts";
import { explainRefusal } from "#table/refusals.ts";
import type { Table } from "#table/table.ts";
import { Button } from "#ui/button.tsx";
import { Spoken, Status } from "#widgets/play/status.tsx";
import { usePlayer } from "#widgets/table/use-player.ts";
import { plural, t } from "#words";
import { askSolver } from "./ask-solver.ts";

export interface Exercise {
  /** The position is the one after this action. */
  seq: number;
  /** The solver's win from there. */
  line: string[];
}

interface Props {
  playback: Playback;
  table?: Table;
  review: Review;
  exercise: Exercise;
  onEnd(): void;
}

/** The player has the table until they are done or step to another position. */
export function BetterMove({ playback, table, review, exercise: { seq, line }, onEnd }: Props) {
  const status = useMemo(() => new Status(), []);
  /** Of the last try: null while it is being judged. */
  const [answer, setAnswer] = useState<{ tried?: TriedMove; error?: unknown } | null>(null);
  const { branch } = playback;
  useLayoutEffect(() => playback.goToSeq(seq), []);
  useLayoutEffect(() => {
    if (playback.seq !== seq) onEnd();
  }, [playback.seq]);
  usePlayer(table, branch ? null : status.player(play));

  async function play(typed: string) {
    const step = attempt(() => applyMove(playback.step.board, typed));
    if (step instanceof IllegalMove) return status.say(explainRefusal(step.refusal));
    status.say("");
    setAnswer(null);
    playback.explore(seq, [step.move], true);
    const judged = playback.branch;
    const fields = { game: review.game, seq, move: step.move };
    try {
      const tried = await askSolver((unrank) =>
        connection.request("review.try", { ...fields, unrank }),
      );
      if (playback.branch !== judged) return;
      if (!tried) return playback.goToSeq(seq);
      playback.explore(seq, [tried.move, ...(tried.line ?? [])], true);
      setAnswer({ tried });
    } catch (error) {
      if (playback.branch === judged) setAnswer({ error });
    }
  }

  function words() {
    if (!branch) {
      const task = t`The game went on with ${{ move: stepLabel(playback.game[seq + 1]) }}. Make a better move on the table.`;
      return [t`Find a better move.`, status.typed.value || status.message.value?.text || task];
    }
    if (!branch.isTried) {
      const moves = line.length;
      const wins = plural(moves, {
        one: "The solver's line wins in # move.",
        other: "The solver's line wins in # moves.",
      });
      return [wins, t`Step forward to follow it.`];
    }
    if (!answer) return [t`The solver is looking…`];
    return answer.tried ? verdictOn(answer.tried, review) : [t`Not judged.`, explain(answer.error)];
  }

  const [title, text] = words();
  return (
    <div
      class="better-move"
      role="group"
      aria-label={t`Find a better move`}
      data-judgement={branch?.isTried ? answer?.tried?.judgement : undefined}
    >
      <p role="status">
        <strong key={title}>{title}</strong> <span key={text}>{text}</span>
      </p>
      <div class="row">
        <Button
          label={t`Try again`}
          size="small"
          disabled={!branch}
          onClick={() => playback.goToSeq(seq)}
        />
        <Button label={t`Solver's line`} size="small" onClick={() => playback.explore(seq, line)} />
        <Button label={t`Done`} size="small" kind="quiet" onClick={onEnd} />
      </div>
      <Spoken status={status} />
    </div>
  );
}

/** Lengths are those of the shortest wins found, and the words say so. */
function verdictOn({ judgement, line, seq }: TriedMove, { assessments }: Review) {
  const [moves, own] = [(line?.length ?? 0) + 1, assessments[seq].needed ?? 0];
  const lengths = plural(moves, {
    one: `The solver found a win in # move with it, and in ${own} with its own move.`,
    other: `The solver found a win in # moves with it, and in ${own} with its own move.`,
  });
  const best = plural(moves, {
    one: "The solver found a win in # move with it, and knows none shorter.",
    other: "The solver found a win in # moves with it, and knows none shorter.",
  });
  const wasLost = assessments[seq + 1].verdict === "unwinnable";
  const verdicts: Record<string, string[]> = {
    same: [t`That is what was played.`, t`Look for another move.`],
    loses: [t`That loses.`, t`No win is left after it.`],
    best: [t`Well found!`, best],
    better: [wasLost ? t`That keeps the game alive.` : t`Better.`, lengths],
    winnable: [t`Still winnable.`, lengths],
    no_better: [t`Still winnable, but no better.`, lengths],
  };
  return (
    verdicts[judgement] ?? [t`Unknown.`, t`The solver found neither a win nor a proof of loss.`]
  );
}
