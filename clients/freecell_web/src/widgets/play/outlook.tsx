// The light that says whether the position can still be won.

import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import { sleep } from "#connection/timers.ts";
import { Button } from "#ui/button.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { t } from "#words";
import { confirmUnranking } from "./hint.ts";
import type { Seat } from "./seat.ts";
import "./outlook.css";

// Positions that a fast player passes through are not worth the solver's time.
const WAIT_MS = 250;

export function Outlook({ seat: { session, status } }: { seat: Seat }) {
  const { board, game, paused } = session;
  const [judged, setJudged] = useState<{ board: unknown; verdict: string }>();

  async function judge(unrank: boolean, signal?: AbortSignal) {
    await session.settled();
    const reply = await connection
      .request("outlook", { game: game.id, unrank }, { signal, retry: true })
      .catch((error) => {
        if (session.live && !signal?.aborted) status.say(explain(error));
      });
    if (!signal?.aborted) setJudged({ board, verdict: reply?.verdict ?? "unknown" });
    if (reply) session.setRanked(reply.ranked);
  }

  async function turnOn() {
    const text = t`With this light, this game no longer counts for the leaderboard.`;
    if (await confirmUnranking(text, t`Turn it on`)) await judge(true);
  }

  const isDue = !game.ranked && !paused && judged?.board !== board;
  useLifetime((signal) => isDue && sleep(WAIT_MS).then(() => judge(false, signal)), [board, isDue]);

  if (game.ranked) return <Button label={t`Winnable?`} onClick={turnOn} size="small" />;
  const verdict = judged?.board === board ? judged.verdict : "checking";
  const words: Record<string, string> = {
    winnable: t`Winnable`,
    unwinnable: t({ message: "Lost", context: "a position" }),
    checking: t`Checking`,
  };
  return (
    <span
      class="outlook"
      role="status"
      data-verdict={verdict}
      title={t`Whether this position can still be won`}
    >
      <span key={verdict}>{words[verdict] ?? t`Unknown`}</span>
    </span>
  );
}
