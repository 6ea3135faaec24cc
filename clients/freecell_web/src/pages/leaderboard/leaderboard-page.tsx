import { useRef } from "preact/hooks";
import type { Leaderboard } from "#messages";
import { type BoardChoice, liveBoard } from "#state/boards.ts";
import { variantOptions } from "#state/variants.ts";
import { Select } from "#ui/fields.tsx";
import { Page } from "#ui/page.tsx";
import { Loaded } from "#ui/states.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { t } from "#words";
import { Rows, Summary } from "./board-content.tsx";
import { choose, kinds, readChoice, requestFor } from "./choice.ts";
import { Filters, Subject } from "./controls.tsx";
import "./leaderboard.css";

export default function LeaderboardPage() {
  const choice = readChoice();
  const content = <Board choice={choice} />;
  const tabs = Object.entries(kinds()).map(([value, { label }]) => ({ value, label, content }));
  const who = choice.who === "friends" ? "friends" : "everyone";
  const show = (board: string) => choose({ board, day: "", by: "time", alive: false, who });
  return (
    <Page title={t`Leaderboards`} class="board-page">
      <div class="board-title">
        <h1>{t`Leaderboards`}</h1>
        <Select
          aria-label={t`Game`}
          options={variantOptions()}
          value={choice.variant}
          onChange={(variant) => choose({ variant })}
        />
      </div>
      <Tabs label={t`Boards`} tabs={tabs} value={choice.board} onChange={show} />
    </Page>
  );
}

function Board({ choice }: { choice: BoardChoice }) {
  const { value, error, refresh } = liveBoard(requestFor(choice));
  // The last rows stay until the next have come, so that the pager keeps its place and the focus.
  const last = useRef<Leaderboard>(undefined);
  last.current = error ? undefined : (value ?? last.current);
  const board = last.current;
  return (
    <div class="split board-layout">
      <section class="panel stack">
        <div class="row spread">
          <div class="board-subject">
            <Subject choice={choice} />
          </div>
          <Filters choice={choice} />
        </div>
        <Loaded of={{ value: board, error, refresh }}>
          {(shown) => <Rows choice={choice} board={shown} />}
        </Loaded>
      </section>
      <aside class="felt stack board-summary" aria-label={t`Summary`}>
        {board && <Summary choice={choice} board={board} />}
      </aside>
    </div>
  );
}
