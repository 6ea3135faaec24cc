import { dailyHead } from "#state/boards.ts";
import { today } from "#state/remote.ts";
import { EmptyState, Loaded, Loading } from "#ui/states.tsx";
import { t } from "#words";
import { BoardTable } from "./board-table.tsx";

/** The first five of a daily, live. It is today's by default. */
export function DailyLeaders({ variant, day }: { variant: string; day?: string }) {
  const shownDay = day ?? today.value?.day;
  if (!shownDay) return <Loading />;
  const nobody = day ? t`Nobody won it on the day` : t`First place is open`;
  return (
    <Loaded of={dailyHead(variant, shownDay)}>
      {(board) =>
        board.total ? (
          <BoardTable kind="daily" board={board} />
        ) : (
          <EmptyState
            icon="trophy"
            title={nobody}
            text={!day && t`Nobody has won today’s deal yet.`}
          />
        )
      }
    </Loaded>
  );
}
