// What the toolbar's buttons and their keys do. None is loaded lazily: they must work offline.

import { connection } from "#connection/connection.ts";
import { RESTART, UNDO } from "#rules/game.ts";
import { PAUSE, RESIGN, UNPAUSE } from "#state/games/actions.ts";
import { gauntletNumber, winsInRun } from "#state/games/titles.ts";
import { confirmDialog } from "#ui/dialog.tsx";
import { plural, t } from "#words";
import { confirmUnranking, showHint } from "./hint.ts";
import { openKeys } from "./keys-dialog.tsx";
import { openNewGame } from "./new-game.tsx";
import { act, type Seat } from "./seat.ts";
import { settingsCommand } from "./settings-dialog.tsx";
import type { Command } from "./toolbar.tsx";

// A restart cannot be undone, which matters once there is some work to lose.
const MOVES_WORTH_ASKING = 8;

export function commandsFor(seat: Seat): Command[] {
  const { session } = seat;
  const { terms } = session.game;
  const isOpen = () => session.live && !session.paused;
  const canUndo = () => isOpen() && session.played.history.length > 0;
  const canRedo = () => isOpen() && session.played.undone.length > 0;
  const redo = () => act(seat, session.played.undone.at(-1) ?? "");
  const isPractice = !Object.keys(terms.contests).length && !terms.offline;
  const pause = session.paused
    ? command(
        t`Go on`,
        "play",
        "p",
        () => act(seat, UNPAUSE),
        () => session.paused,
      )
    : command(t`Pause`, "pause", "p", () => askToPause(seat), isOpen);
  const commands = [
    terms.undo && [
      command(t`Undo`, "undo", "u z ctrl+z", () => act(seat, UNDO), canUndo),
      command(t`Redo`, "redo", "r y ctrl+y ctrl+shift+z", redo, canRedo),
      command(t`Restart`, "restart", "o", () => restart(seat), canUndo),
    ],
    isPractice && pause,
    terms.help === "forbidden"
      ? command(
          t`Give up`,
          "flag",
          "q",
          () => giveUp(seat),
          () => session.live,
        )
      : [
          command(t`Hint`, "hint", "t", () => showHint(seat), isOpen),
          command(t`New game`, "cards", "n", () => openNewGame(session, () => giveUp(seat))),
        ],
    settingsCommand(),
    command(t`Keys`, "help", "?", () => openKeys(commandsFor(seat))),
  ];
  return commands.flatMap((each) => each || []);
}

const command = (
  label: string,
  icon: Command["icon"],
  keys: string,
  run: Command["run"],
  isEnabled = () => true,
): Command => ({
  label,
  icon,
  keys: keys.split(" "),
  run,
  get disabled() {
    return !isEnabled();
  },
});

function restart(seat: Seat) {
  if (seat.session.played.history.length < MOVES_WORTH_ASKING) return act(seat, RESTART);
  return confirmDialog({
    title: t`Restart this game?`,
    text: t`The cards go back to the opening position. The clock and the move count go on.`,
    confirm: t`Restart`,
  }).then((agreed) => agreed && act(seat, RESTART));
}

async function askToPause(seat: Seat) {
  const { session, status } = seat;
  const text = t`After a pause, this game no longer counts for the leaderboard.`;
  if (session.game.ranked && !(await confirmUnranking(text, t`Pause`))) return;
  if (connection.status.value === "online") act(seat, PAUSE);
  else status.say(t`The clock is the server's, which is out of reach just now.`);
}

/** Resign, asking first if something is at stake. Resolves to whether the game is over. */
async function giveUp(seat: Seat) {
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
