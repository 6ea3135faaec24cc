// Asking for a game's review, and what it found.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import { formatPercent } from "#i18n/format.ts";
import type { GameInfo, Review } from "#messages";
import { isMe } from "#state/me.ts";
import type { Playback } from "#state/replay/playback.ts";
import { type Step, stepLabel } from "#state/replay/steps.ts";
import type { Table } from "#table/table.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { Figure } from "#widgets/play/figure.tsx";
import { plural, t } from "#words";
import { askSolver } from "./ask-solver.ts";
import { BetterMove, type Exercise } from "./better-move.tsx";

interface Props {
  game: GameInfo;
  playback: Playback;
  table?: Table;
  review?: Review;
  /** Whether the review is asked for without a press. */
  atOnce: boolean;
  onReview(review: Review): void;
}

export function ReviewPanel({ game, playback, table, review, atOnce, onReview }: Props) {
  const element = useRef<HTMLElement>(null);
  const [isAsking, setAsking] = useState(atOnce);
  const [percent, setPercent] = useState<number>();
  const [problem, setProblem] = useState("");
  const [exercise, setExercise] = useState<Exercise | null>(null);
  const { id } = game;

  async function request(signal: AbortSignal) {
    connection.on(
      "review.progress",
      (event) => event.game === id && setPercent(event.percent),
      signal,
    );
    try {
      const found = await askSolver((unrank) =>
        connection.request("review", { game: id, unrank }, { signal }),
      );
      if (found) onReview(found);
      setProblem("");
    } catch (error) {
      setProblem(explain(error));
    }
    setAsking(false);
  }
  useLifetime((signal) => isAsking && request(signal), [isAsking]);
  // The button that had the focus is gone.
  const hadFocus = element.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      element.current?.focus({ preventScroll: true });
  });

  function content() {
    if (review && exercise) {
      return (
        <BetterMove {...{ playback, table, review, exercise }} onEnd={() => setExercise(null)} />
      );
    }
    if (review) return <Findings {...{ game, review, playback }} practise={setExercise} />;
    if (isAsking) {
      return (
        <>
          <p role="status">{t`The solver is going through the game…`}</p>
          <progress max={100} value={percent} aria-label={t`Review`} />
        </>
      );
    }
    return (
      <>
        <Button
          label={t`Review this game`}
          kind="primary"
          icon="chart"
          onClick={() => setAsking(true)}
        />
        {problem ? (
          <p class="form-error" role="alert">
            {problem}
          </p>
        ) : (
          <p class="muted">{t`The solver finds the losing move and the costliest detours.`}</p>
        )}
      </>
    );
  }

  return (
    <section ref={element} class="review" aria-label={t`Review`} tabIndex={-1}>
      {content()}
    </section>
  );
}

interface FindingsProps extends Pick<Props, "game" | "playback"> {
  review: Review;
  practise(exercise: Exercise): void;
}

function Findings({ game, review, playback, practise }: FindingsProps) {
  const { won, moves, par, shortest, efficiency, assessments, finish } = review;
  const noPar =
    assessments[0].verdict === "unwinnable" ? t({ message: "None", context: "par" }) : t`Unknown`;
  const remark = !review.losing_move && remarkOn(review);
  // No puzzle comes from another's game, or from a deal that is still secret.
  const isPuzzle =
    finish && isMe(game.player) && (game.deal !== null || game.origin === "position");
  return (
    <>
      <dl class="review-figures numeric">
        <Figure label={t`Moves`} value={moves} />
        <Figure label={t`Par`} value={par ?? noPar} />
        {won && (
          <Figure
            label={t`Efficiency`}
            value={efficiency === null ? t`Unknown` : formatPercent(efficiency * 100)}
          />
        )}
      </dl>
      {shortest && <p class="muted">{t`Par is the shortest possible win.`}</p>}
      {remark && <p class="muted">{remark}</p>}
      {findingsOf(review, playback.game).map(({ kind, title, text, seq, line }) => (
        <div key={title} class={`finding ${kind}`} role="group" aria-label={title}>
          <button type="button" onClick={() => playback.pointOut(seq)}>
            <strong>{title}</strong>
            <span class="muted">{text}</span>
          </button>
          <Button
            label={t`Find a better move`}
            size="small"
            onClick={() => practise({ seq: seq - 1, line })}
          />
          <Button
            label={t`Solver's line`}
            kind="quiet"
            size="small"
            onClick={() => playback.explore(seq - 1, line)}
          />
        </div>
      ))}
      {isPuzzle && (
        <div class="finding finish" role="group" aria-label={t`A puzzle from this game`}>
          <button type="button" onClick={() => playback.goToSeq(finish.seq)}>
            <strong>{t`A puzzle from this game`}</strong>
            <span class="muted">
              {plural(finish.taken, {
                one: "You took # move from here.",
                other: "You took # moves from here.",
              })}
            </span>
          </button>
          <LinkButton
            label={plural({ moves: finish.moves }, { one: "Win in #", other: "Win in #" })}
            href={`/puzzle?game=${game.id}`}
            icon="puzzle"
            size="small"
          />
        </div>
      )}
    </>
  );
}

/** What there is to say when no move is blamed. */
function remarkOn({ won, assessments, detours }: Review) {
  if (won) return !detours.length && t`The solver found no detour in this game.`;
  if (assessments[0].verdict === "unwinnable")
    return t`No move is to blame: this game could not be won from the start.`;
  const verdict = assessments.at(-1)?.verdict;
  if (verdict === "winnable") return t`No move lost this game: the last position can still be won.`;
  if (verdict === "unwinnable")
    return t`The last position is lost, but which move lost it is unknown.`;
  return t`Whether the last position can be won is unknown.`;
}

/** Each has the `seq` of the action that it begins with, and a win from just before that. */
function findingsOf({ losing_move, detours }: Review, game: Step[]) {
  const losing = (losing_move ? [losing_move] : []).map(({ seq, line }) => ({
    kind: "losing",
    title: t`Lost at move ${{ number: game[seq].moves }}`,
    text: t`${{ move: stepLabel(game[seq]) }} lost. Another move keeps it alive.`,
    seq,
    line,
  }));
  const longWays = detours.map(({ first_seq: seq, last_seq, cost, line }) => {
    const [first, last] = [game[seq - 1].moves + 1, game[last_seq].moves];
    const title = last > first ? t`Detour, moves ${first}–${last}` : t`Detour, move ${first}`;
    const text = plural(cost, { one: "It cost # move.", other: "It cost # moves." });
    return { kind: "detour", title, text, seq, line };
  });
  return [...losing, ...longWays];
}
