import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import type { GameInfo } from "#messages";
import { isWon } from "#rules/board.ts";
import { RANKS } from "#rules/cards.ts";
import { legalMoves } from "#rules/choices.ts";
import { RESTART } from "#rules/game.ts";
import { runLimit } from "#rules/runs.ts";
import { useAwaited } from "#state/awaited.ts";
import { UNPAUSE } from "#state/games/actions.ts";
import type { Session } from "#state/games/session.ts";
import { openSession } from "#state/games/sessions.tsx";
import { gameTitle, inRace } from "#state/games/titles.ts";
import { welcomed } from "#state/me.ts";
import { rulesName } from "#state/variants.ts";
import type { Table } from "#table/table.ts";
import { Button } from "#ui/button.tsx";
import { lazy } from "#ui/lazy.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { useTitle } from "#ui/page.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { toastError } from "#ui/toast.tsx";
import { CardTable } from "#widgets/table/card-table.tsx";
import { usePlayer } from "#widgets/table/use-player.ts";
import { t } from "#words";
import { commandsFor } from "./commands.ts";
import { Clock, Figure } from "./figure.tsx";
import { Frame } from "./frame.tsx";
import { aboutGame, ParOrWins, parOf } from "./game-facts.tsx";
import { loadTools, tools } from "./load-tools.ts";
import { act, type Referee, type Seat } from "./seat.ts";
import { calm, outlook, sounds } from "./settings.ts";
import { Status } from "./status.tsx";
import { useTips } from "./tips.tsx";

export type { Referee } from "./seat.ts";

const Outlook = lazy(async () => (await import("./outlook.tsx")).Outlook, { quiet: true });

interface Props {
  /** A snapshot that this connection has just been given, or an `ownGame`. */
  game: GameInfo;
  title?: string;
  side?: ComponentChildren;
  /** Before the status line. */
  strip?: ComponentChildren;
  /** In the closing panel. */
  result?: ComponentChildren;
  referee?: Referee;
  /** A hook that gives what to show in place of the tips. There are then no ghosts. */
  useGuide?: (seat: Seat) => ComponentChildren;
}

/** A page with the player's own game. */
export const Play = (props: Props) => <Opening key={props.game.id} {...props} />;

function Opening(props: Props) {
  // Asked for now, so that the solver works while the cards are drawn.
  parOf(props.game);
  const session = useAwaited((signal) => openSession(props.game, signal));
  return (
    <Loaded of={session} page>
      {(open) => <Playing {...props} session={open} />}
    </Loaded>
  );
}

function Playing(props: Props & { session: Session }) {
  const { session, side, strip, result, referee, useGuide = useTips } = props;
  const { game, board, live, paused } = session;
  const { title = gameTitle(game) } = props;
  const [table, setTable] = useState<Table>();
  const status = useMemo(() => new Status(), []);
  // One object for the whole game, so that a tool which waits for something sees the latest parts.
  const seat: Seat = Object.assign(useRef({}).current, { session, status, table, referee });
  const mayBeHelped = game.terms.help !== "forbidden";
  const isLostDeal = parOf(game)?.verdict === "unwinnable";
  const tip = useGuide(seat);
  const { Audience, Ending, GhostStrip } = tools.value ?? {};

  useTitle(`${title} · ${rulesName(game)}`);
  usePlayer(table, live && !paused ? status.player((move) => act(seat, move)) : null);
  useLifetime((signal) => {
    welcomed.value = true;
    loadTools().catch(explain);
    const tell = (reason: string) =>
      // After the cards have gone back, which clears the line.
      setTimeout(() => status.say(seat.referee?.forcedEnd(session)?.cause ?? reason));
    session.onCorrection(tell, signal);
    // A message from before may say that the server is out of reach.
    connection.onReconnect(() => status.say(""), signal);
  });
  useLifetime(
    async (signal) => {
      if (!table || !sounds.value) return;
      const loaded = await import("./sounds.ts").catch(toastError);
      loaded?.playSounds(table, signal);
    },
    [table, sounds.value],
  );
  useEffect(() => {
    if (isLostDeal) status.say(t`This deal is proved unwinnable. You can still play it.`);
  }, [isLostDeal]);
  useLifetime(
    () => live && !paused && table?.element.focus({ preventScroll: true }),
    [table, paused],
  );

  function sitAt(drawn: Table) {
    setTable(drawn);
    drawn.addEventListener("move", () => {
      status.say("");
      drawn.pointOut(null);
    });
  }

  const limit = runLimit(board);
  const figures = (
    <>
      <Clock of={session} />
      <Figure label={t`Moves`} value={session.played.moves} />
      <ParOrWins game={game} />
      <Figure
        label={t`Run limit`}
        value={limit < RANKS.length ? limit : t({ message: "Any", context: "number of cards" })}
        title={t`The most cards that can move together now`}
        class="minor"
      />
    </>
  );
  const isDuel = game.origin === "duel";
  const hasGhosts = (mayBeHelped || isDuel) && game.origin !== "position" && !game.terms.offline;
  return (
    <Frame
      title={title}
      about={aboutGame(game)}
      figures={figures}
      commands={commandsFor(seat)}
      side={side}
      strip={[
        strip,
        hasGhosts && !props.useGuide && GhostStrip && <GhostStrip key="ghosts" session={session} />,
      ]}
      crowd={[
        mayBeHelped && !game.terms.offline && live && outlook.value && (
          <Outlook key="light" seat={seat} />
        ),
        Audience && !game.terms.offline && <Audience key="audience" game={game} playing />,
      ]}
      // A race has a time limit, so its clock stays.
      calm={calm.value && !inRace(game)}
      status={status}
      notice={referee?.notice(session) || noticeFor(seat)}
      tip={mayBeHelped && live && !paused && tip}
    >
      <CardTable
        board={board}
        game={game}
        dealIn={session.seq === 0}
        hidden={paused}
        onTable={sitAt}
      />
      {paused && (
        <div class="play-paused">
          <EmptyState icon="pause" title={t`Paused`} text={t`The clock stands until you go on.`}>
            <Button label={t`Go on`} kind="gold" icon="play" onClick={() => act(seat, UNPAUSE)} />
          </EmptyState>
        </div>
      )}
      {table && Ending && game.status !== "playing" && (
        <Ending seat={seat} table={table} result={result} />
      )}
    </Frame>
  );
}

function noticeFor(seat: Seat) {
  const { game, board, live, paused, refusal, resigned, unsent } = seat.session;
  if (refusal) return refusal;
  if (game.status !== "playing" && !tools.value) return t`This game is over`;
  if (live && !paused && legalMoves(board).next().done) {
    if (!game.terms.undo) return t`No legal move is left. Give up to end the game.`;
    return (
      <>
        <span>{t`No legal move is left. Undo, or restart.`}</span>
        <Button label={t`Try again`} kind="gold" size="small" onClick={() => act(seat, RESTART)} />
      </>
    );
  }
  if (connection.status.value === "online" || game.terms.offline) return "";
  if (isWon(board) && unsent) {
    return t`All cards are home. Your win will be sent when the connection is back. The clock runs on until then.`;
  }
  if (resigned && unsent) return t`You gave up. That will be sent when the connection is back.`;
  return live && !paused
    ? t`Reconnecting. Play on: your moves will be sent. The clock runs on.`
    : "";
}
