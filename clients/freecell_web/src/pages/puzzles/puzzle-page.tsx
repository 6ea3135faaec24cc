// /puzzle, /puzzle/daily and /puzzle/ID: fetches each puzzle in turn, and keeps the address true.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { isRefusal } from "#connection/errors.ts";
import { until } from "#connection/timers.ts";
import type { Requests } from "#messages";
import { type Attempt, serverAttempt } from "#state/puzzles/attempt.ts";
import { offlineAttempt } from "#state/puzzles/offline.ts";
import { variantOf, withVariant } from "#state/variants.ts";
import { query, replaceAddress, showAfresh } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { Page } from "#ui/page.tsx";
import { EmptyState, ErrorState, Loading } from "#ui/states.tsx";
import { t } from "#words";
import { PuzzleView } from "./puzzle-view.tsx";

type Wanted = Requests["puzzle.next"];

export default function PuzzlePage({ puzzle }: { puzzle?: string }) {
  const shown = useSignal<{ attempt?: Attempt; error?: unknown }>({});
  const life = useRef<AbortSignal>(AbortSignal.abort());
  const variant = variantOf(query("variant")).key;
  const game = query("game");

  async function fetchAttempt(wanted: Wanted) {
    const signal = life.current;
    const reply = await connection.request("puzzle.next", wanted, { signal, retry: true });
    return serverAttempt(reply.puzzle, signal);
  }

  /** With no server, or if it goes while it is asked, the next comes from the browser's stock. */
  async function nextAttempt(variant: string) {
    const isOffline = () => connection.status.value === "offline";
    if (isOffline()) return offlineAttempt(variant);
    const fallBack = until(isOffline).then(() => offlineAttempt(variant));
    return Promise.race([fetchAttempt({ variant }), fallBack]);
  }

  function openFirst(unrank = false) {
    const named = puzzle === "daily" ? { variant, daily: true } : puzzle ? { puzzle } : null;
    const wanted = named ?? (game ? { game, unrank } : null);
    return (wanted ? fetchAttempt(wanted) : nextAttempt(variant)).then(
      (attempt) => (shown.value = { attempt }),
      (error) => (shown.value = { error }),
    );
  }
  useLifetime((signal) => {
    life.current = signal;
    openFirst();
  });

  const { attempt, error } = shown.value;
  if (!attempt) {
    return (
      <Page title={t`Puzzles`}>
        <Waiting error={error} variant={variant} onUnrank={() => openFirst(true)} />
      </Page>
    );
  }

  const current = attempt.puzzle;
  const show = (next: Attempt, path?: string) => {
    if (life.current.aborted) return;
    shown.value = { attempt: next };
    if (path) replaceAddress(path);
  };
  const next = async () =>
    show(await nextAttempt(current.variant), withVariant("/puzzle", current.variant));
  async function again() {
    if (current.origin === "offline") return show(offlineAttempt(current.variant, +current.id));
    const keepsAddress = current.origin === "own" || puzzle === "daily";
    show(await fetchAttempt({ puzzle: current.id }), keepsAddress ? "" : `/puzzle/${current.id}`);
  }
  return <PuzzleView key={attempt} attempt={attempt} next={next} again={again} />;
}

function Waiting(props: { error: unknown; variant: string; onUnrank: () => unknown }) {
  const { error, variant, onUnrank } = props;
  const others = withVariant("/puzzle", variant);
  if (isRefusal(error, "confirm", "conflict")) {
    return (
      <EmptyState
        icon="puzzle"
        title={t`A puzzle from your game`}
        text={error.message}
        heading="h1"
      >
        {error.code === "confirm" && <Button label={t`Go on`} onClick={onUnrank} kind="primary" />}
        <LinkButton label={t`Other puzzles`} href={others} />
      </EmptyState>
    );
  }
  if (error) return <ErrorState error={error} retry={showAfresh} heading="h1" />;
  if (connection.status.value !== "offline") return <Loading />;
  const text = t`This puzzle needs the server, and opens when it is back.`;
  return (
    <EmptyState icon="offline" title={t`You are offline`} text={text} heading="h1">
      <LinkButton label={t`Solve unrated puzzles`} href={others} kind="primary" />
    </EmptyState>
  );
}
