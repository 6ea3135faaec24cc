import { useSignalEffect } from "@preact/signals";
import { connection } from "#connection/connection.ts";
import { unlessOffline } from "#connection/reach.ts";
import type { GameInfo, Gauntlet } from "#messages";
import { useAwaited } from "#state/awaited.ts";
import { boardPath, liveBoard } from "#state/boards.ts";
import { outboxSent } from "#state/games/outbox.ts";
import { savedGames } from "#state/games/saved-games.ts";
import { ownGame } from "#state/games/sessions.tsx";
import { gauntletNumber } from "#state/games/titles.ts";
import { keep, kept, navigate, query, replaceAddress } from "#ui/address.ts";
import { Page } from "#ui/page.tsx";
import { Section } from "#ui/section.tsx";
import { Loaded } from "#ui/states.tsx";
import { BoardTable } from "#widgets/boards/board-table.tsx";
import { GameSelector, useSelection } from "#widgets/game-selector.tsx";
import {
  DealButton,
  gauntlet,
  gauntletPath,
  LookBack,
  NextDealGrade,
} from "#widgets/gauntlet/run.tsx";
import { NeedsServer } from "#widgets/needs-server.tsx";
import { Play } from "#widgets/play/play.tsx";
import { plural, t } from "#words";

const HOUR_MS = 3_600_000;
const LEADERS_SHOWN = 5;

/** The unfinished game, or else the terms and the button that deals the next. */
export default function GauntletPage() {
  const selection = useSelection({ variant: query("variant") });
  const { variant } = selection.value;
  useSignalEffect(() => replaceAddress(gauntletPath(selection.value.variant)));
  const unfinished = useAwaited((signal) => unfinishedGame(variant, signal), [variant]);
  return (
    <Loaded page of={unfinished}>
      {(game) =>
        game ? (
          <Play game={game} />
        ) : (
          <Page title={t`The gauntlet`}>
            <div class="row spread">
              <h1>{t`The gauntlet`}</h1>
              <GameSelector selection={selection} offers={[]} />
            </div>
            <BetweenDeals variant={variant} />
          </Page>
        )
      }
    </Loaded>
  );
}

/** Back and reload open the game even while the server is out of reach. */
async function unfinishedGame(variant: string, signal: AbortSignal) {
  const known = await ownGame(kept("game"), signal);
  if (known?.status === "playing" && known.variant === variant) return known;
  const ask = async (asking: AbortSignal) => {
    await outboxSent();
    return connection.request("gauntlet", { variant }, { signal: asking, retry: true });
  };
  const run = await unlessOffline(ask, signal);
  if (!run) {
    const saved = savedGames().find(({ game }) => gauntletNumber(game) && game.variant === variant);
    return ownGame(saved?.game.id, signal);
  }
  if (!run.game) return null;
  keep({ game: run.game });
  return (await connection.request("resume", { game: run.game }, { signal, retry: true })).game;
}

function BetweenDeals({ variant }: { variant: string }) {
  const run = gauntlet(variant);
  if (!run.value && connection.status.value === "offline")
    return <NeedsServer text={t`The gauntlet needs the server, and opens when it is back.`} />;
  return (
    <Loaded of={run}>
      {(shown) => (
        <>
          {shown.game && <GoToGame variant={variant} />}
          <Start variant={variant} run={shown} />
          {shown.number === 1 && shown.ended_by && <LastRun game={shown.ended_by} />}
          <div class="columns">
            <Leaders title={t`Longest runs`} variant={variant} alive={false} />
            <Leaders title={t`Still alive`} variant={variant} alive />
          </div>
        </>
      )}
    </Loaded>
  );
}

/** Another tab has dealt meanwhile, or the server is back. */
function GoToGame({ variant }: { variant: string }) {
  useSignalEffect(() => queueMicrotask(() => navigate(gauntletPath(variant))));
  return null;
}

function Start({ variant, run }: { variant: string; run: Gauntlet }) {
  const { longest } = run;
  const [wins, hours, isNew] = [run.wins + run.held, run.limit_ms / HOUR_MS, run.number === 1];
  return (
    <section class="felt gauntlet-start">
      <div class="stack">
        <h2>
          {isNew
            ? t`How many can you win in a row?`
            : plural(wins, { one: "# win in a row", other: "# wins in a row" })}
        </h2>
        <p>
          <NextDealGrade of={run} /> {longest > 0 && t`Your longest run is ${longest}.`}
        </p>
      </div>
      <ul>
        <li>{t`Every deal can be won. They begin easy, and get harder as your run grows.`}</li>
        <li>{t`There is no undo, restart or help, and no next deal until this one is over.`}</li>
        <li>
          {plural(hours, {
            one: "Giving up ends the run. So does a deal left unfinished for # hour.",
            other: "Giving up ends the run. So does a deal left unfinished for # hours.",
          })}
        </li>
        <li>{t`Between deals, you can stop for as long as you like.`}</li>
      </ul>
      <DealButton label={isNew ? t`Start a run` : t`Next deal`} variant={variant} shown={run} />
    </section>
  );
}

function LastRun({ game }: { game: GameInfo }) {
  const number = gauntletNumber(game);
  const endings: Record<string, string> = {
    resigned: t`Your last run ended on deal ${number}: you gave up.`,
    expired: t`Your last run ended on deal ${number}: its time ran out.`,
    won: t`Your last run ended on deal ${number}: the win was removed.`,
  };
  return (
    <section class="panel row spread">
      <p>{endings[game.status]}</p>
      <div class="row">
        <LookBack game={game} />
      </div>
    </section>
  );
}

function Leaders({ title, ...which }: { title: string; variant: string; alive: boolean }) {
  const board = liveBoard({ board: "gauntlet", ...which, limit: LEADERS_SHOWN }).value;
  if (!board?.total) return null;
  const more = { label: t`Full board`, href: boardPath({ board: "gauntlet", ...which }) };
  return (
    <Section title={title} more={more} panel>
      <BoardTable kind="gauntlet" board={board} label={title} />
    </Section>
  );
}
