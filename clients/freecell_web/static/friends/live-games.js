/** @import { LiveEntry } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { every } from "../shell/timers.js";
import { linkButton } from "../ui/buttons.js";
import { loaded } from "../ui/loaded.js";
import { emptyState } from "../ui/states.js";
import { watchLink } from "./actions.js";
import { gameInWords, peopleList, personRow } from "./rows.js";

const REFRESH_MS = 4000;

/** The games that are being played now, kept up to date. @param {number} limit @param {AbortSignal} signal */
export function liveGames(limit, signal) {
  const box = loaded(async () => {
    const { games } = await connection.request("live", { limit }, { signal, retry: true });
    return games.length ? peopleList(games.map(row)) : quietTables();
  });
  const isSeen = () => !document.hidden && connection.status === "online";
  every(REFRESH_MS, () => isSeen() && box.refresh(), signal);
  return box;
}

/** @param {LiveEntry} entry */
function row({ game, watchers }) {
  const facts = [
    gameInWords(game),
    `${game.solved}%\u00a0solved`,
    watchers && `${watchers.toLocaleString("en")}\u00a0watching`,
  ];
  const href = game.race ? `/race/${game.race}` : `/game/${game.id}`;
  return personRow(game, facts.filter(Boolean).join(" · "), watchLink(game, href));
}

function quietTables() {
  return emptyState({
    icon: "eye",
    title: "A table is free",
    text: "Games show here while they are played. Yours could be the first.",
    action: linkButton("Deal a game", "/deal", { size: "small" }),
  });
}
