/** @import { SavedGame } from "./saved-games.js" */
import { connection } from "../connection/connection.js";
import { explain, RequestError } from "../connection/errors.js";
import { counted } from "../ui/format.js";
import { toast } from "../ui/toast.js";
import { forgetGame, savedGames, saveGame } from "./saved-games.js";

/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/** Sends the games that were played offline and are over. Resolves when no more can go for now. */
export function sendOfflineGames() {
  sending = sending.then(sendAll).catch(explain);
  return sending;
}

async function sendAll() {
  const due = savedGames().filter(
    ({ game, pauses, sentAs }) => pauses && !sentAs && game.moves && game.status !== "playing",
  );
  let sent = 0;
  for (const saved of due.reverse()) {
    if (connection.status !== "online") break;
    try {
      saveGame({ ...saved, sentAs: await send(saved) });
      sent += 1;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.code === "illegal_move") {
        forgetGame(saved.game.id);
        toast(`The server refused your offline game of deal ${saved.game.deal}. ${error.message}`);
      } else if (error.isPassing) {
        if (error.retryMs) setTimeout(sendOfflineGames, error.retryMs);
        break;
      }
      // Any other refusal may be that of an older server, so the game waits for the next one.
    }
  }
  if (sent) toast(`Sent ${counted(sent, "game")} that you played offline.`);
}

/** @param {SavedGame} saved */
async function send({ game: { id, variant, cells, deal }, actions, pauses = [] }) {
  const log = actions.map((action, index) => `${action} ${pauses[index]},`).join("");
  const fields = { key: id, variant, cells, deal: Number(deal), log };
  return (await connection.request("games.offline", fields)).game.id;
}
