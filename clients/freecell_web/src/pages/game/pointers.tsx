// A newcomer's pointers. Each answers the move just made, in the status line, so it covers no card.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Board, cardsFrom, cardsHome, neededCards, pileAt } from "#rules/board.ts";
import { legalMoves } from "#rules/choices.ts";
import { applyMove } from "#rules/moves.ts";
import { HOME, isCell, isColumn } from "#rules/notation.ts";
import { cardLabel } from "#table/words.ts";
import { Button } from "#ui/button.tsx";
import type { Seat } from "#widgets/play/seat.ts";
import { SMALL_TOOL } from "#widgets/play/tips.tsx";
import { plural, t } from "#words";

/** The words of each pointer that applies to this move, by name and the most urgent first. */
type Lessons = Record<string, string | false>;

export function usePointers({ session, table }: Seat) {
  const { seq, board, played } = session;
  const [isDismissed, dismiss] = useState(false);
  const taught = useRef(new Set<string>()).current;
  const seen = useRef({ seq, moves: played.moves });
  const first = useMemo(() => (seq ? null : firstBuild(board)), [seq]);
  useLayoutEffect(() => {
    if (first) table?.pointOut(first.move);
  }, [table]);

  const last = played.moves > seen.current.moves ? played.history.at(-1) : undefined;
  const { lessons, name } = useMemo(() => {
    const isNew = seq !== seen.current.seq;
    seen.current = { seq, moves: played.moves };
    const lessons = (): Lessons =>
      last
        ? lessonsOf(last.board, last.move, board)
        : { undo: isNew && t`Taken back. You can undo as often as you like.` };
    // Each is said once.
    const [name = ""] =
      Object.entries(lessons()).find(([one, text]) => text && !taught.has(one)) ?? [];
    taught.add(name);
    return { lessons, name };
  }, [seq]);

  if (isDismissed) return null;
  const text = seq ? lessons()[name] || nextCard(board) : opening(first);
  return (
    <>
      <strong key={text}>{text}</strong>
      <Button
        label={t`Dismiss pointers`}
        icon="close"
        onClick={() => dismiss(true)}
        {...SMALL_TOOL}
      />
    </>
  );
}

function opening(build: ReturnType<typeof firstBuild>) {
  if (!build) return t`Get each suit home, Ace to King. To begin, drag a card to a cell.`;
  const [card, below] = [build.card, build.onto].map(cardLabel);
  return t`Get each suit home, Ace to King. Try dragging the ${card} onto the ${below}.`;
}

function lessonsOf(before: Board, move: string, after: Board): Lessons {
  const { board: moved, cards } = applyMove(before, move);
  const [card, target] = [cardLabel(cards[0]), move.charAt(1)];
  const free = after.cells.filter((held) => !held).length;
  const isBuilt = isColumn(target) && pileAt(before, target).length > 0;
  return {
    full:
      isCell(target) &&
      !free &&
      t`Every cell is full, so little can move. Empty one soon, or undo.`,
    column:
      emptyColumns(after) > emptyColumns(before) &&
      t`An empty column! It takes any card, and lets longer runs move.`,
    run: cards.length > 1 && t`A run moves as one. The more cells are free, the longer it may be.`,
    cell:
      isCell(target) &&
      plural(free, {
        one: "A cell holds any one card. You have # free cell.",
        other: "A cell holds any one card. You have # free cells.",
      }),
    build: isBuilt && t`Good: the ${card} fits. Columns build down, in alternating colours.`,
    automatic:
      cardsHome(after) > cardsHome(moved) &&
      t`Cards go home by themselves once nothing needs them.`,
    home: target === HOME && t`The ${card} is home. Each suit goes up from Ace to King.`,
  };
}

const emptyColumns = ({ columns }: Board) => columns.filter((column) => !column.length).length;

/** How many cards lie on one. */
const depthOf = (board: Board, card: string) => cardsFrom(board, card).length - 1;

/** The move onto a card that best uncovers the cards needed next. */
function firstBuild(board: Board) {
  const digging = (one: string) => {
    const after = applyMove(board, one).board;
    return neededCards(after).reduce((sum, card) => sum + depthOf(after, card), 0);
  };
  const builds = [...legalMoves(board)].filter(
    (one) => isColumn(one[1]) && pileAt(board, one[1])[0],
  );
  const [move] = builds.sort((one, other) => digging(one) - digging(other));
  if (!move) return null;
  return { move, card: applyMove(board, move).cards[0], onto: pileAt(board, move[1]).slice(-1)[0] };
}

/** The least buried of the cards that the foundations take next. */
function nextCard(board: Board) {
  const [next] = neededCards(board).sort(
    (one, other) => depthOf(board, one) - depthOf(board, other),
  );
  if (!next) return "";
  const [card, depth] = [cardLabel(next), depthOf(board, next)];
  if (!depth) return t`The ${card} can go home: drag it to the foundations.`;
  return plural(depth, {
    one: `Dig for the ${card}: it lies under # card.`,
    other: `Dig for the ${card}: it lies under # cards.`,
  });
}
