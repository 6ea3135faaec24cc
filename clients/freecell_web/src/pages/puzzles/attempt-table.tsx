// The cards of an attempt, and a mark for each of its moves.

import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import type { Board } from "#rules/board.ts";
import { attempt as attemptMove, IllegalMove } from "#rules/errors.ts";
import { applyMove } from "#rules/moves.ts";
import { type Attempt, isIdle } from "#state/puzzles/attempt.ts";
import { explainRefusal } from "#table/refusals.ts";
import { describeMove } from "#table/speech.ts";
import type { Table } from "#table/table.ts";
import { useLifetime } from "#ui/lifetime.ts";
import { sounds } from "#widgets/play/settings.ts";
import { playSounds } from "#widgets/play/sounds.ts";
import type { Status } from "#widgets/play/status.tsx";
import { CardTable } from "#widgets/table/card-table.tsx";
import { usePlayer } from "#widgets/table/use-player.ts";
import { plural, t } from "#words";
import "./puzzles.css";

interface Props {
  attempt: Attempt;
  status: Status;
  /** Whether it ignores input. */
  locked?: boolean;
  /** Shown in place of the attempt's position. */
  lesson?: { board: Board; move?: string };
  onTable?: (table: Table) => void;
}

/** Give it the attempt as its `key`. */
export function AttemptTable({ attempt, status, locked, lesson, onTable }: Props) {
  const [table, setTable] = useState<Table>();

  function play(move: string) {
    const before = attempt.board.peek();
    if (attempt.isOver || !attempt.movesLeft) return;
    const step = attemptMove(() => applyMove(before, move));
    if (step instanceof IllegalMove) return status.say(explainRefusal(step.refusal));
    if (isIdle(before, step)) return status.say(t`That move changes nothing, so it is not counted`);
    attempt.play(step.move);
    status.say("");
    const after = attempt.board.peek();
    status.announce(() => describeMove(before, step.move, after));
  }
  const isOpen = !locked && !attempt.isOver;
  usePlayer(table, isOpen ? status.player(play) : null);
  useLifetime(
    (signal) => table && sounds.value && playSounds(table, signal),
    [table, sounds.value],
  );

  return (
    <CardTable
      board={lesson?.board ?? attempt.board.value}
      nextMove={lesson?.move}
      game={{ id: attempt.puzzle.attempt, status: attempt.verdict.value.state }}
      onTable={(made) => {
        made.careful = true;
        setTable(made);
        onTable?.(made);
      }}
      animated
    />
  );
}

/** Each move is right, wrong, being judged or still to come. */
export function MoveMarks({ attempt, shown }: { attempt: Attempt; shown?: number }) {
  const { moves } = attempt.puzzle;
  const right = shown ?? attempt.confirmed.value;
  const made = shown ?? attempt.played.value.length;
  const unconfirmed = attempt.isOver ? "wrong" : "waiting";
  return (
    <div class="marks" role="img" aria-label={t`${right} of ${moves} moves made`}>
      {Array.from({ length: moves }, (_, turn) => (
        <i key={turn} data-mark={turn < right ? "right" : turn < made ? unconfirmed : undefined} />
      ))}
    </div>
  );
}

/** What the line under the table says while an attempt is played. */
export function attemptNotice(attempt: Attempt) {
  const made = attempt.played.value.length;
  const isWaiting = made > attempt.confirmed.value;
  if (attempt.isOver) return "";
  if (isWaiting && connection.status.value !== "online") {
    return t`Your move will be judged when the server is back.`;
  }
  if (!made || isWaiting) return "";
  return plural(attempt.movesLeft, { one: "Right. # move to go.", other: "Right. # moves to go." });
}

export const winIn = (moves: number) => plural(moves, { one: "Win in #", other: "Win in #" });
