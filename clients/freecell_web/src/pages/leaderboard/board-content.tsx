// What the leaderboard page shows of a board: its rows, its pager, and the player's standing.

import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber } from "#i18n/format.ts";
import type { Leaderboard } from "#messages";
import type { BoardChoice } from "#state/boards.ts";
import { dailyPath } from "#state/days.ts";
import { dealPath } from "#state/games/titles.ts";
import { withVariant } from "#state/variants.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { EmptyState } from "#ui/states.tsx";
import { BoardTable } from "#widgets/boards/board-table.tsx";
import { TimeSpread } from "#widgets/boards/histogram.tsx";
import { PlaceLine } from "#widgets/boards/place.tsx";
import { Arrow } from "#widgets/boards/stepper.tsx";
import { plural, t } from "#words";
import { choose, kinds, PAGE_SIZE } from "./choice.ts";

interface Props {
  choice: BoardChoice;
  board: Leaderboard;
}

export function Rows({ choice, board }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const isTurned = useRef(false);
  // The pager is below the rows, so those that it turns to may be out of sight.
  useLayoutEffect(() => {
    const own = choice.around && box.current?.querySelector(".mine");
    if (isTurned.current) (own || box.current)?.scrollIntoView({ block: own ? "center" : "start" });
    isTurned.current = false;
  }, [board]);
  if (board.total === 0) return <Nobody choice={choice} />;

  const { offset, total, own } = board;
  const turn = (change: Partial<BoardChoice>) => () => {
    isTurned.current = true;
    choose(change);
  };
  const end = Math.min(offset + PAGE_SIZE, total);
  const before = Math.max(Math.min(offset, total) - PAGE_SIZE, 0);
  const [first, last, all] = [offset + 1, end, total].map((one) => formatNumber(one));
  return (
    <div ref={box} class="stack">
      <BoardTable kind={choice.board} board={board} />
      {(offset > 0 || end < total) && (
        <div class="row spread">
          <div class="row">
            {offset > 0 && <Button label={t`Top`} onClick={turn({ offset: 0 })} size="small" />}
            {own && (own.rank <= offset || own.rank > end) && (
              <Button label={t`Around me`} onClick={turn({ around: true })} size="small" />
            )}
          </div>
          <div class="board-pager muted numeric">
            <Arrow
              label={t`Previous page`}
              icon="back"
              onClick={turn({ offset: before })}
              disabled={offset === 0}
            />
            {offset < total && t`${first}–${last} of ${all}`}
            <Arrow
              label={t`Next page`}
              icon="forward"
              onClick={turn({ offset: end })}
              disabled={end >= total}
            />
          </div>
        </div>
      )}
    </div>
  );
}

export function Summary({ choice, board }: Props) {
  const { own, total, histogram } = board;
  const { about, inClub } = kinds()[choice.board];
  const [label, path] = invitation(choice);
  return (
    <>
      <PlaceLine board={board} />
      {!own && total > 0 && (
        <p class="place">
          <b>{plural(total, { one: "# player", other: "# players" })}</b>
        </p>
      )}
      {histogram && total > 1 && choice.by === "time" && (
        <TimeSpread of={histogram} ownMs={own?.elapsed_ms} />
      )}
      <p class="muted">{(choice.club && inClub) || about}</p>
      <div class="row">
        <LinkButton label={label} href={path} kind="gold" />
      </div>
    </>
  );
}

function invitation({ board, variant, cells, deal, day }: BoardChoice) {
  switch (board) {
    case "deal":
      return [t`Play deal ${{ deal: `${deal}` }}`, dealPath(variant, deal, { cells })];
    case "gauntlet":
      return [t`Run the gauntlet`, `/gauntlet?variant=${variant}`];
    case "rating":
      return [t`Find a race`, withVariant("/race", variant)];
    case "puzzle":
      return [t`Solve a puzzle`, withVariant("/puzzle", variant)];
    case "rush":
      return [t`Play a rush`, withVariant("/rush", variant)];
  }
  if (board === "daily" && day) return [t`Play this deal`, dailyPath(variant, day)];
  return [t`Today’s deal`, withVariant("/daily", variant)];
}

function Nobody({ choice: { who, club } }: { choice: BoardChoice }) {
  if (club) return <EmptyState icon="club" title={t`No member of the club is here yet`} />;
  if (who === "bots") return <EmptyState icon="bot" title={t`No bot has won this deal`} />;
  if (who !== "friends") return <EmptyState icon="trophy" title={t`Nobody is on this board`} />;
  return (
    <EmptyState icon="friends" title={t`None of your friends is here yet`}>
      <LinkButton label={t`Find friends`} href="/friends" />
    </EmptyState>
  );
}
