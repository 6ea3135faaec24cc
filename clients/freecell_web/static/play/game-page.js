/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { navigate } from "../shell/router.js";
import { mountPlay } from "./play-view.js";
import { mountWatch } from "./watch-view.js";

/** `/game/ID`: one's own game to play on, or another's to watch. @param {Page} page */
export async function mount(page) {
  const ask = (/** @type {string} */ type) =>
    connection.request(type, { game: page.params.game }, { signal: page.signal, retry: true });
  const own = await ask("resume").catch((error) => {
    if (error.code !== "forbidden") throw error;
  });
  const { game } = own ?? (await ask("watch"));
  // A racer counts as present only on the race's own page.
  if (own && game.race && game.status === "playing")
    return navigate(`/race/${game.race}`, { replace: true });
  await (own ? mountPlay(page, game) : mountWatch(page, game));
}
