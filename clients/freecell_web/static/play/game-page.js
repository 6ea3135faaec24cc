/** @import { GameInfo } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { Feed } from "./feed.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { unlessOffline } from "../connection/reach.js";
import { needsServer } from "../offline/needs-server.js";
import { savedGame } from "../offline/saved-games.js";
import { sendOfflineGames } from "../offline/sending.js";
import { navigate } from "../shell/router.js";
import { sleep } from "../shell/timers.js";
import { mountPlay } from "./play-view.js";
import { knownGame, reopenSaved } from "./sessions.js";
import { tournamentOf } from "./titles.js";
import { mountWatch } from "./watch-view.js";

const LAST_FLIGHTS_MS = 1500;

/** `/game/ID`: one's own game to play on, another's to watch, or a finished one to replay. @param {Page} page */
export async function mount(page) {
  const saved = savedGame(page.params.game);
  if (saved?.pauses) return mountBegunOffline(page, saved.game);
  const ask = (/** @type {"resume" | "watch"} */ type) =>
    connection.request(type, { game: page.params.game }, { signal: page.signal, retry: true });
  const isOffline = saved && !(await unlessOffline(() => connection.ready(), page.signal));
  const known = (isOffline ? reopenSaved : knownGame)(page.params.game);
  const own =
    known?.status === "playing"
      ? { game: known }
      : await ask("resume").catch((error) => {
          if (error.code !== "forbidden") throw error;
        });
  const { game } = own ?? (await ask("watch"));
  const tournament = own && game.status === "playing" && tournamentOf(game);
  if (tournament) return navigate(`/tournament/${tournament.id}`, { replace: true });
  // A racer counts as present only on the race's own page.
  if (own && game.race && game.status === "playing")
    return navigate(`/race/${game.race}`, { replace: true });
  if (canBeReplayed(game)) {
    connection.request("unwatch", { game: game.id }).catch(explain);
    await (await import("../replay/replay-view.js")).mountReplay(page, game);
  } else if (own) await mountPlay(page, game);
  else replayWhenOver(await mountWatch(page, game), page.signal);
}

/** It has another id on the server, and can be reviewed only there. @param {Page} page @param {GameInfo} game */
async function mountBegunOffline(page, game) {
  if (page.query.has("review") && game.status !== "playing") {
    if (connection.status === "offline") {
      page.root.append(needsServer("A review needs the server, and opens when it is back."));
    }
    await connection.ready();
    await sendOfflineGames();
    page.signal.throwIfAborted();
  }
  const id = savedGame(game.id)?.sentAs;
  await (id ? navigate(`/game/${id}${location.search}`, { replace: true }) : mountPlay(page, game));
}

/** @param {GameInfo} game */
const canBeReplayed = ({ status, board }) => status !== "playing" && board !== null;

/** It also waits for the cards of a finished game to be unlocked. @param {Feed} feed @param {AbortSignal} signal */
function replayWhenOver(feed, signal) {
  const check = async () => {
    const { game } = feed;
    if (!canBeReplayed(game)) return;
    await sleep(LAST_FLIGHTS_MS);
    if (!signal.aborted) navigate(`/game/${game.id}?at=${game.seq}`, { replace: true });
  };
  feed.onChange(check, signal);
  check();
}
