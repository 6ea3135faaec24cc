/** @import { GameInfo } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { unlessOffline } from "../connection/reach.js";
import { savedGames } from "../offline/saved-games.js";
import { outboxSent } from "../play/outbox.js";
import { gameTitle, gauntletNumber, tournamentOf } from "../play/titles.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { useStyles } from "../ui/styles.js";
import { rulesName } from "./variant-text.js";

useStyles(import.meta.url, "./tiles.css");

/** The player's unfinished games, but for those only glanced at. @param {AbortSignal} signal @returns {Promise<GameInfo[]>} */
export async function fetchOpenGames(signal) {
  const ask = async (/** @type {AbortSignal} */ signal) => {
    await outboxSent();
    return connection.request("games.open", {}, { signal, retry: true });
  };
  const listed = await unlessOffline(ask, signal);
  const saved = savedGames()
    .map(({ game }) => game)
    .filter((game) => game.status === "playing" && (game.terms.offline || !listed));
  const games = [...saved, ...(listed?.games ?? [])];
  return games.filter(
    (game) => game.moves || game.origin === "daily" || tournamentOf(game) || gauntletNumber(game),
  );
}

/** @param {GameInfo[]} games */
export function openGamesList(games) {
  const row = (/** @type {GameInfo} */ game) =>
    h(
      "li",
      null,
      h(
        "div",
        { class: "open-game" },
        h("strong", null, gameTitle(game)),
        h("small", null, progress(game)),
      ),
      linkButton("Continue", `/game/${game.id}`, { size: "small" }),
    );
  return h("ul", { class: "list" }, games.map(row));
}

/** @param {GameInfo} game */
function progress({ variant, cells, moves, solved }) {
  return `${rulesName({ variant, cells })} · ${counted(moves, "move")} · ${solved}% solved`;
}
