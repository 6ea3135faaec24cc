import { useRef } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { isRefusal } from "#connection/errors.ts";
import { sleep } from "#connection/timers.ts";
import type { GameInfo } from "#messages";
import { useAwaited } from "#state/awaited.ts";
import { unwatch } from "#state/games/feed.ts";
import { savedGame } from "#state/games/saved-games.ts";
import { knownGame, ownGame } from "#state/games/sessions.tsx";
import { tournamentOf } from "#state/games/titles.ts";
import { sendOfflineGames } from "#state/offline/sending.ts";
import { address, navigate, visit } from "#ui/address.ts";
import { Page } from "#ui/page.tsx";
import { Loaded } from "#ui/states.tsx";
import { NeedsServer } from "#widgets/needs-server.tsx";
import { Play } from "#widgets/play/play.tsx";
import { Watch } from "#widgets/watch/watch.tsx";
import { t } from "#words";
import { Replay } from "./replay.tsx";

const LAST_FLIGHTS_MS = 1500;

/** `/game/ID`: one's own game to play on, another's to watch, or a finished one to replay. */
export default function GamePage({ game: id }: { game: string }) {
  const view = useAwaited((signal) => viewOf(id, signal));
  if (!view.value && awaitsSending(id) && connection.status.value === "offline") {
    return (
      <Page>
        <NeedsServer text={t`A review needs the server, and opens when it is back.`} />
      </Page>
    );
  }
  return (
    <Loaded of={view} page>
      {(shown) => shown}
    </Loaded>
  );
}

async function viewOf(id: string, signal: AbortSignal) {
  if (awaitsSending(id)) await connection.ready().then(sendOfflineGames);
  signal.throwIfAborted();
  const saved = savedGame(id);
  // A game that was begun offline has another id on the server.
  if (saved?.sentAs) return goTo(`/game/${saved.sentAs}${location.search}`);
  if (saved?.pauses) return <Play game={saved.game} />;

  const known = saved ? await ownGame(id, signal) : knownGame(id);
  const own = known?.status === "playing" ? known : await resumed(id, signal);
  if (own?.status === "playing") {
    const tournament = tournamentOf(own);
    if (tournament) return goTo(`/tournament/${tournament.id}`);
    // A racer counts as present only on the race's own page.
    return own.race ? goTo(`/race/${own.race}`) : <Play game={own} />;
  }
  const game =
    own ?? (await connection.request("watch", { game: id }, { signal, retry: true })).game;
  if (!canBeReplayed(game)) return <WatchToTheEnd game={game} />;
  unwatch(id);
  return <Replay game={game} />;
}

/** Null for another's game. */
const resumed = (game: string, signal: AbortSignal) =>
  connection.request("resume", { game }, { signal, retry: true }).then(
    (reply) => reply.game,
    (error) => (isRefusal(error, "forbidden") ? null : Promise.reject(error)),
  );

function goTo(path: string) {
  navigate(path, { replace: true });
  return null;
}

/** Whether this is the review of a game that was played offline, which the server must get first. */
function awaitsSending(id: string) {
  const saved = savedGame(id);
  return (
    saved?.pauses && saved.game.status !== "playing" && address.peek().searchParams.has("review")
  );
}

const canBeReplayed = ({ status, board }: GameInfo) => status !== "playing" && board !== null;

/** It becomes a replay once the game is over and its cards are open. */
function WatchToTheEnd({ game }: { game: GameInfo }) {
  const latest = useRef<unknown>(null);
  async function replayIfOver(now: GameInfo, isBehind: boolean) {
    const from = visit.peek();
    latest.current = isBehind || now;
    if (isBehind || !canBeReplayed(now)) return;
    await sleep(LAST_FLIGHTS_MS);
    if (visit.peek() === from && latest.current === now) goTo(`/game/${now.id}?at=${now.seq}`);
  }
  return <Watch game={game} onGame={(now, isBehind) => void replayIfOver(now, isBehind)} />;
}
