import { connection } from "#connection/connection.ts";
import { explain, RequestError } from "#connection/errors.ts";
import { loadAllWords } from "#i18n/language.ts";
import type { SavedGame } from "#state/games/saved-games.ts";
import { forgetGame, savedGames, saveGame } from "#state/games/saved-games.ts";
import { toast } from "#ui/toast.tsx";
import { plural, t } from "#words";

let sending: Promise<unknown> = Promise.resolve();

/** Sends the games that were played offline and are over. Resolves when no more can go for now. */
export function sendOfflineGames() {
  sending = sending.then(sendAll).catch(explain);
  return sending;
}

async function sendAll() {
  const due = savedGames().filter(
    ({ game, pauses, sentAs }) => pauses && !sentAs && game.moves && game.status !== "playing",
  );
  if (due.length) await loadAllWords();
  let sent = 0;
  for (const saved of due.reverse()) {
    if (connection.status.peek() !== "online") break;
    try {
      saveGame({ ...saved, sentAs: await send(saved) });
      sent += 1;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.code === "illegal_move") {
        forgetGame(saved.game.id);
        const deal = `${saved.game.deal}`;
        toast(
          t`The server refused your offline game of deal ${deal}. ${{ reason: error.message }}`,
        );
      } else if (error.isPassing) {
        if (error.retryMs) setTimeout(sendOfflineGames, error.retryMs);
        break;
      }
      // After any other refusal the game is kept, and tried again with the next connection.
    }
  }
  if (!sent) return;
  toast(
    plural(sent, {
      one: "Sent # game that you played offline.",
      other: "Sent # games that you played offline.",
    }),
  );
}

async function send({ game: { id, variant, cells, deal }, actions, pauses = [] }: SavedGame) {
  const log = actions.map((action, index) => `${action} ${pauses[index]},`).join("");
  const fields = { key: id, variant, cells, deal: Number(deal), log };
  return (await connection.request("games.offline", fields)).game.id;
}
