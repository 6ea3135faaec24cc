// A rush under way. The server's clock decides, and its events bring each next puzzle.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { isRefusal } from "#connection/errors.ts";
import { every, sleep } from "#connection/timers.ts";
import { formatDuration } from "#i18n/format.ts";
import type { RushInfo } from "#messages";
import { type Attempt, serverAttempt } from "#state/puzzles/attempt.ts";
import { variantName } from "#state/variants.ts";
import { useLifetime } from "#ui/lifetime.ts";
import { Page, useTitle } from "#ui/page.tsx";
import { Loading } from "#ui/states.tsx";
import { toastError } from "#ui/toast.tsx";
import { Figure, Frame } from "#widgets/play/frame.tsx";
import { Status } from "#widgets/play/status.tsx";
import { t } from "#words";
import { AttemptTable, attemptNotice, MoveMarks, winIn } from "./attempt-table.tsx";

/** How long a verdict stays on view before the next puzzle takes its place. */
const VERDICT_MS = 450;
const TICK_MS = 200;
const HURRY_MS = 20_000;
const MISSES = 3;

interface Props {
  id: string;
  variant: string;
  /** The reply that started it, which saves asking. */
  first?: RushInfo;
  /** With the rush as it ended, if the server still knows it. */
  onEnd(rush?: RushInfo): Promise<void>;
}

export function RushTable({ id, variant, first, onEnd }: Props) {
  const latest = useSignal<RushInfo | null>(null);
  const shown = useSignal<Attempt | null>(null);
  const secondsLeft = useSignal(0);
  const status = useMemo(() => new Status(), []);
  const control = useMemo(() => ({ startOver() {} }), []);
  useTitle(t`Puzzle rush`);

  useLifetime((signal) => {
    async function hear(rush: RushInfo, afresh = false) {
      const known = latest.peek();
      const isOld =
        known && (known.state === "finished" || rush.results.length < known.results.length);
      if (rush.rush !== id || isOld) return;
      latest.value = rush;
      tick();
      const isShown = () => rush.puzzle?.attempt === shown.peek()?.puzzle.attempt;
      if (shown.peek() && !isShown()) await sleep(VERDICT_MS);
      if (signal.aborted || latest.peek() !== rush) return;
      if (!rush.puzzle) return onEnd(rush);
      if (afresh || !isShown()) shown.value = serverAttempt(rush.puzzle, signal);
    }
    const ask = (afresh = false) =>
      connection.request("rush.start", { variant, rush: id }, { signal, retry: true }).then(
        (rush) => hear(rush, afresh),
        (error) => (isRefusal(error, "not_found") ? onEnd() : toastError(error)),
      );
    function tick() {
      const endsMs = latest.peek()?.ends_ms ?? 0;
      secondsLeft.value = Math.max(Math.ceil((endsMs - connection.now()) / 1000), 0);
    }
    control.startOver = () => ask(true);
    connection.on("rush", hear, signal);
    connection.onReconnect(() => ask(), signal);
    every(TICK_MS, tick, signal);
    if (first) hear(first);
    else ask();
  });
  const attempt = shown.value;
  // Another tab has moved, or the server would not judge.
  useLifetime(() => attempt?.failure.value && control.startOver(), [attempt?.failure.value]);

  const rush = latest.value;
  if (!rush || !attempt) {
    return (
      <Page>
        <Loading />
      </Page>
    );
  }
  const left = secondsLeft.value * 1000;
  const isOver = rush.state === "finished" || !left;
  const game = variantName(variant);
  const last = rush.results.at(-1);
  const isFresh = !attempt.played.value.length || attempt.isOver;
  const verdict = last === undefined || !isFresh ? "" : last ? t`Solved` : t`Missed`;
  const timeUp =
    connection.status.value === "online"
      ? t`Time is up.`
      : t`Time is up. Your score will show when the server is back.`;
  return (
    <Frame
      title={winIn(attempt.puzzle.moves)}
      about={rush.ranked ? t`${game} rush, ranked` : t`${game} rush, unranked`}
      figures={
        <>
          <Figure label={t({ message: "Solved", context: "count" })} value={rush.solved} />
          <Figure label={t`Misses`} value={`${rush.missed}/${MISSES}`} />
          <Figure
            label={t`Time`}
            value={formatDuration(left)}
            class={left <= HURRY_MS ? "rush-hurry" : undefined}
          />
        </>
      }
      strip={<MoveMarks attempt={attempt} />}
      status={status}
      notice={left ? attemptNotice(attempt) || verdict : timeUp}
      commands={[
        {
          label: t`Skip`,
          icon: "last",
          keys: ["s"],
          run: () => attempt.resign(),
          disabled: isOver || attempt.isOver,
        },
      ]}
      tip={t`A wrong move or a skip is a miss.`}
    >
      <AttemptTable key={attempt} attempt={attempt} status={status} locked={isOver} />
      {attempt.isOver && <div class="rush-verdict" data-state={attempt.verdict.value.state} />}
    </Frame>
  );
}
