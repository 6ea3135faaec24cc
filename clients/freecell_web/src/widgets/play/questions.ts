// The commands that ask first, since they cost something.

import { connection } from "#connection/connection.ts";
import { RESTART } from "#rules/game.ts";
import { PAUSE, RESIGN } from "#state/games/actions.ts";
import { gauntletNumber, winsInRun } from "#state/games/titles.ts";
import { confirmDialog } from "#ui/dialog.tsx";
import { plural, t } from "#words";
import { confirmUnranking } from "./hint.ts";
import { act, type Seat } from "./seat.ts";

export function askToRestart(seat: Seat) {
  return confirmDialog({
    title: t`Restart this game?`,
    text: t`The cards go back to the opening position. The clock and the move count go on.`,
    confirm: t`Restart`,
  }).then((agreed) => agreed && act(seat, RESTART));
}

export async function askToPause(seat: Seat) {
  const { session, status } = seat;
  const text = t`After a pause, this game no longer counts for the leaderboard.`;
  if (session.game.ranked && !(await confirmUnranking(text, t`Pause`))) return;
  if (connection.status.value === "online") act(seat, PAUSE);
  else status.say(t`The clock is the server's, which is out of reach just now.`);
}

/** Resign, asking first if something is at stake. Resolves to whether the game is over. */
export async function giveUp(seat: Seat) {
  const { session, referee } = seat;
  const { game } = session;
  const atStake =
    game.terms.help === "forbidden" ||
    ((game.ranked || game.terms.offline) && (game.day !== null || session.played.moves > 0));
  if (session.live && atStake) {
    const wins = winsInRun(game);
    const costs = [
      game.day && game.ranked && t`This is your one ranked attempt at this daily.`,
      gauntletNumber(game) &&
        plural(wins, { one: "It ends your run at # win.", other: "It ends your run at # wins." }),
      referee?.givingUp(),
    ];
    const agreed = await confirmDialog({
      title: t`Give up this game?`,
      text: costs.filter(Boolean).join(" ") || t`It counts as a loss.`,
      confirm: t`Give up`,
      cancel: t`Keep playing`,
      danger: true,
    });
    if (!agreed) return false;
  }
  if (session.live) act(seat, RESIGN);
  return true;
}
