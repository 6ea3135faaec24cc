// Two games of one deal, replayed on one clock.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import { formatPercent } from "#i18n/format.ts";
import { isWon, makeBoard } from "#rules/board.ts";
import { solved } from "#rules/progress.ts";
import { remote } from "#state/remote.ts";
import { timedSteps } from "#state/replay/steps.ts";
import { query, replaceAddress } from "#ui/address.ts";
import { LinkButton } from "#ui/button.tsx";
import { Select } from "#ui/fields.tsx";
import { LiveText } from "#ui/live-text.tsx";
import { Page } from "#ui/page.tsx";
import { EmptyState } from "#ui/states.tsx";
import { CardTable } from "#widgets/table/card-table.tsx";
import { plural, t } from "#words";
import { COLOURS, CourseLines } from "./course-plot.tsx";
import { ReplayClock, ReplayControls } from "./replay-clock.tsx";
import "./side-by-side.css";

export interface Compared {
  game: string;
  label: string;
  /** Shown at its end: a time, or "Gave up". */
  result: string;
  isOwn?: boolean;
}

interface Props {
  title: string;
  /** At least two, the best first. */
  games: Compared[];
  /** The address of the results. */
  back: string;
}

const replayOf = (game: string) =>
  remote(`steps ${game}`, {
    fixed: true,
    async read(signal) {
      const log = await connection.request("log", { game }, { signal, retry: true });
      const steps = timedSteps(makeBoard(log.variant, log.start), log.actions);
      const course = steps.map(
        (one) => [one.elapsedMs, solved(steps[0].board, one.board)] as const,
      );
      return { steps, course };
    },
  });

/**
 * A whole page, which follows `?compare=GAME,GAME&at=MS`. By default the best game stands against
 * the visitor's, or else the second.
 */
export function SideBySide({ title, games, back }: Props) {
  const asked = (query("compare") ?? "").split(",");
  const named = asked.flatMap((id) => games.filter(({ game }) => game === id));
  const usual = new Set([...named, games[0], ...games.filter(({ isOwn }) => isOwn), ...games]);
  const pair = (named.length > 1 ? named : [...usual]).slice(0, 2);
  const ids = pair.map(({ game }) => game);
  const show = (shown: string[]) => replaceAddress(`${location.pathname}?compare=${shown}`);
  const clock = useMemo(() => new ReplayClock(Number(query("at")) || 0), []);
  useLayoutEffect(() => void (named.length > 1 || show(ids)), []);

  const lines = ids.map((id, at) => {
    const steps = replayOf(id).value?.course ?? [];
    return { steps, untilMs: steps.at(-1)?.[0] ?? 0, colour: COLOURS[at] };
  });
  clock.actions = lines.flatMap(({ steps }) => steps.map(([ms]) => ms)).sort((a, b) => a - b);
  const options = games.map(({ game, label }) => ({ value: game, label }));
  return (
    <Page title={t`Side by side · ${title}`} layout="table">
      <div class="felt side-by-side">
        <h1 class="visually-hidden">{t`${title}, side by side`}</h1>
        {pair.map((one, at) => (
          <Side shown={one} colour={COLOURS[at]} clock={clock}>
            <Select
              aria-label={at ? t`Second game` : t`First game`}
              options={options}
              value={one.game}
              onChange={(id) => show(ids.with(at, id))}
            />
          </Side>
        ))}
        <div class="side-by-side-controls" dir="ltr">
          <ReplayControls clock={clock}>
            <CourseLines lines={lines.toReversed()} endMs={clock.endMs} />
          </ReplayControls>
          <LinkButton label={t`Results`} href={back} kind="quiet" size="small" />
        </div>
      </div>
    </Page>
  );
}

interface SideProps {
  shown: Compared;
  colour: string;
  clock: ReplayClock;
  children: ComponentChildren;
}

function Side({ shown: { game, result }, colour, clock, children }: SideProps) {
  const { value: replay, error } = replayOf(game);
  const { atMs, jumped } = clock.state.value;
  const index = replay?.steps.findLastIndex(({ elapsedMs }) => elapsedMs <= atMs) ?? 0;
  const [step, share] = [replay?.steps[index], replay?.course[index]?.[1] ?? 0];
  return (
    <div class="side" style={{ "--colour": colour, "--share": `${share}%` }}>
      <div class="side-head">
        {children}
        {step && (
          <span class="numeric">
            <b>
              <LiveText>{step === replay?.steps.at(-1) ? result : formatPercent(share)}</LiveText>
            </b>
            {" · "}
            <LiveText>{plural(step.moves, { one: "# move", other: "# moves" })}</LiveText>
          </span>
        )}
      </div>
      <div class="side-stage">
        {step && (
          <CardTable
            key={game}
            board={step.board}
            lastMoved={step.cards}
            animated={!jumped}
            game={{ id: game, status: isWon(step.board) ? "won" : "playing" }}
          />
        )}
        {!!error && <EmptyState icon="lock" title={t`No replay`} text={explain(error)} />}
      </div>
    </div>
  );
}
