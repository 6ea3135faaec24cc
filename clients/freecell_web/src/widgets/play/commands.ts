// The toolbar's buttons and their keys.

import { RESTART, UNDO } from "#rules/game.ts";
import { UNPAUSE } from "#state/games/actions.ts";
import { t } from "#words";
import { withTools } from "./load-tools.ts";
import { act, type Seat } from "./seat.ts";
import type { Command } from "./toolbar.tsx";

// A restart cannot be undone, which matters once there is some work to lose.
const MOVES_WORTH_ASKING = 8;

export function commandsFor(seat: Seat): Command[] {
  const { session } = seat;
  const { terms } = session.game;
  const isLive = () => session.live;
  const isOpen = () => session.live && !session.paused;
  const canUndo = () => isOpen() && session.played.history.length > 0;
  const canRedo = () => isOpen() && session.played.undone.length > 0;
  const isPractice = !Object.keys(terms.contests).length && !terms.offline;

  const undo = () => act(seat, UNDO);
  const redo = () => act(seat, session.played.undone.at(-1) ?? "");
  const askToRestart = withTools((tools) => tools.askToRestart(seat));
  const restart = () =>
    session.played.history.length < MOVES_WORTH_ASKING ? act(seat, RESTART) : askToRestart();
  const askToPause = withTools((tools) => tools.askToPause(seat));
  const pause = () => (session.paused ? act(seat, UNPAUSE) : askToPause());
  const giveUp = withTools((tools) => tools.giveUp(seat));
  const hint = withTools((tools) => tools.showHint(seat));
  const newGame = withTools((tools) => tools.openNewGame(session, () => tools.giveUp(seat)));
  const settings = withTools((tools) => tools.settingsCommand().run());
  const keys = withTools((tools) => tools.openKeys(commandsFor(seat)));

  const commands = [
    terms.undo && [
      command(t`Undo`, "undo", "u z ctrl+z", undo, canUndo),
      command(t`Redo`, "redo", "r y ctrl+y ctrl+shift+z", redo, canRedo),
      command(t`Restart`, "restart", "o", restart, canUndo),
    ],
    isPractice &&
      (session.paused
        ? command(t`Go on`, "play", "p", pause, isLive)
        : command(t`Pause`, "pause", "p", pause, isLive)),
    terms.help === "forbidden"
      ? command(t`Give up`, "flag", "q", giveUp, isLive)
      : [command(t`Hint`, "hint", "t", hint, isOpen), command(t`New game`, "cards", "n", newGame)],
    command(t`Settings`, "settings", "s", settings),
    command(t`Keys`, "help", "?", keys),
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
