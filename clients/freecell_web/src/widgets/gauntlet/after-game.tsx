// The gauntlet's part of the panel that closes a game: on to the next deal, or the end of the run.

import type { GameInfo, Gauntlet } from "#messages";
import { winsInRun } from "#state/games/titles.ts";
import { LinkButton } from "#ui/button.tsx";
import { Loaded } from "#ui/states.tsx";
import { plural, t } from "#words";
import { DealButton, gauntlet, gauntletPath, LookBack, NextDealGrade } from "./run.tsx";

interface Props {
  game: GameInfo;
  run: Gauntlet;
}

export function AfterGauntletGame({ game }: { game: GameInfo }) {
  return (
    <Loaded of={gauntlet(game.variant)}>
      {(run) => {
        const Part = game.status === "won" && run.number > 1 ? Onward : Ended;
        return (
          <div class="stack gauntlet-after">
            <Part game={game} run={run} />
          </div>
        );
      }}
    </Loaded>
  );
}

function Onward({ game, run }: Props) {
  const wins = run.wins + run.held;
  return (
    <>
      <p>
        <strong>{plural(wins, { one: "# win in a row.", other: "# wins in a row." })}</strong>{" "}
        <NextDealGrade of={run} />
      </p>
      <div class="row">
        <DealButton label={t`Next deal`} variant={game.variant} shown={run} />
        <LinkButton label={t`Take a break`} href="/" />
      </div>
    </>
  );
}

function Ended({ game, run: { longest, ended_by } }: Props) {
  const wins = winsInRun(game);
  return (
    <>
      <p>
        <strong>
          {game.status === "won"
            ? t`Your run has ended.`
            : plural(wins, {
                one: "Your run has ended at # win.",
                other: "Your run has ended at # wins.",
              })}
        </strong>{" "}
        {longest > 0 && t`Your longest is ${longest}.`}
      </p>
      <div class="row">
        <LinkButton label={t`New run`} href={gauntletPath(game.variant)} kind="gold" />
        {/* The server tells a deal's number only once its game is over. */}
        <LookBack game={ended_by?.id === game.id ? ended_by : game} />
      </div>
    </>
  );
}
