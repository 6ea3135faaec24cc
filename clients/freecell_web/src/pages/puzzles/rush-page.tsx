// /rush: the way in, the rush under way, and how it went.

import { useSignal } from "@preact/signals";
import { connection } from "#connection/connection.ts";
import { formatDuration } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { PuzzleProgress, RushInfo } from "#messages";
import { puzzleProgress } from "#state/puzzles/progress.ts";
import { variantOf, variantOptions, withVariant } from "#state/variants.ts";
import { query, setQuery } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Field, Select } from "#ui/fields.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { Page } from "#ui/page.tsx";
import { Loaded } from "#ui/states.tsx";
import { plural, t } from "#words";
import { RushBoard } from "./rush-board.tsx";
import { RushTable } from "./rush-table.tsx";

export default function RushPage() {
  const variant = variantOf(query("variant")).key;
  return (
    <Loaded page of={puzzleProgress(variant)}>
      {(progress) => <Rush key={variant} variant={variant} progress={progress} />}
    </Loaded>
  );
}

function Rush({ variant, progress }: { variant: string; progress: PuzzleProgress }) {
  /** The id of the rush at the table. It stays there until the table has shown its end. */
  const playing = useSignal<string | null>(null);
  const running = progress.rush?.state === "running" ? progress.rush.rush : null;
  useLifetime(() => {
    playing.value = running ?? playing.peek();
  }, [running]);
  const first = useSignal<RushInfo | undefined>(undefined);
  /** One that began before midnight is not today's, and its score must still be shown. */
  const ended = useSignal<RushInfo | undefined>(undefined);

  async function start() {
    first.value = await connection.request("rush.start", { variant });
    playing.value = first.value.rush;
  }
  async function leaveTable(rush?: RushInfo) {
    await puzzleProgress(variant).refresh();
    ended.value = rush;
    playing.value = null;
  }
  const id = playing.value ?? running;
  if (!id) return <Lobby variant={variant} progress={progress} ended={ended.value} start={start} />;
  const known = first.value?.rush === id ? first.value : undefined;
  return <RushTable key={id} id={id} variant={variant} first={known} onEnd={leaveTable} />;
}

interface LobbyProps {
  variant: string;
  progress: PuzzleProgress;
  ended?: RushInfo;
  start(): Promise<void>;
}

function Lobby({ variant, progress, ended, start }: LobbyProps) {
  const { rush: todays, best_rush: best } = progress;
  const rush = todays ?? ended;
  return (
    <Page title={t`Puzzle rush`} class="narrow">
      <h1>{t`Puzzle rush`}</h1>
      <section class="rush-card felt stack">
        {rush ? <Result rush={rush} /> : <Terms />}
        <Button
          label={rush ? t`Rush again` : t`Start the clock`}
          onClick={start}
          disabled={connection.status.value !== "online"}
          kind="gold"
          size="large"
        />
        <p class="muted">
          {todays
            ? t`Only your first rush of a day is ranked. Later ones can still be your best.`
            : t`Your first rush of a day is ranked, on the same puzzles as everyone's.`}
        </p>
        {best > 0 && <p>{t`Your best is ${best}`}</p>}
      </section>
      <div class="row spread rush-others">
        <Field label={t`Game`}>
          <Select
            options={variantOptions()}
            value={variant}
            onChange={(key) => setQuery({ variant: key === "freecell" ? null : key })}
          />
        </Field>
        <LinkButton label={t`Rated puzzles`} icon="puzzle" href={withVariant("/puzzle", variant)} />
      </div>
      <RushBoard variant={variant} />
    </Page>
  );
}

const Terms = () => (
  <>
    <p class="rush-score numeric">{formatDuration(180_000)}</p>
    <p>
      {t`Win each position in the fewest moves. They begin at two moves and grow longer. The third miss ends the rush.`}
    </p>
  </>
);

function Result({ rush }: { rush: RushInfo }) {
  const { solved, results, standing, reason, best } = rush;
  const counts = standing === "counted";
  return (
    <>
      <h2 class="rush-score numeric">{plural(solved, { one: "# solved", other: "# solved" })}</h2>
      <div class="marks" aria-hidden="true">
        {results.map((isSolved, place) => (
          <i key={place} data-mark={isSolved ? "right" : "wrong"} />
        ))}
      </div>
      {counts && solved > best && best > 0 && <p class="rush-best">{t`A new personal best`}</p>}
      {standing === "held" && <p>{t`This rush is held until a moderator has looked at it.`}</p>}
      {standing === "removed" && <p>{t`A moderator has taken this rush off the leaderboard.`}</p>}
      {!counts && reason && <p class="muted">{say(reason)}</p>}
    </>
  );
}
