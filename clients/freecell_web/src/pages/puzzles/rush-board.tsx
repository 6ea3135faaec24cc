import { boardPath, liveBoard } from "#state/boards.ts";
import { Section } from "#ui/section.tsx";
import { Loaded } from "#ui/states.tsx";
import { BoardTable } from "#widgets/boards/board-table.tsx";
import { t } from "#words";

/** The head of today's board. The leaderboard page narrows it to friends or a club. */
export function RushBoard({ variant }: { variant: string }) {
  const more = { label: t`Leaderboard`, href: boardPath({ board: "rush", variant }) };
  return (
    <Section title={t`Today’s rushes`} more={more} panel>
      <Loaded of={liveBoard({ board: "rush", variant, limit: 10 })}>
        {(board) =>
          board.total ? (
            <BoardTable kind="rush" board={board} />
          ) : (
            <p class="muted">{t`First place is open`}</p>
          )
        }
      </Loaded>
    </Section>
  );
}
