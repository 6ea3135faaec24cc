// What the toolbar's buttons and their keys do. None is loaded lazily: they must work offline.

/** @import { IconName } from "../ui/icons.js" */
/** @import { Play } from "./play-view.js" */
import { RESTART, UNDO } from "../rules/game.js";
import { confirmDialog } from "../ui/dialog.js";
import { counted } from "../ui/format.js";
import { RESIGN } from "./feed.js";
import { showHint } from "./hint.js";
import { openKeys } from "./keys-dialog.js";
import { openNewGame } from "./new-game.js";
import { openSettings } from "./settings-dialog.js";
import { gauntletNumber, winsInRun } from "./titles.js";

/**
 * @typedef {object} Command
 * @property {string} label
 * @property {IconName} icon
 * @property {string[]} keys None of them is a character of move notation.
 * @property {() => unknown} run
 * @property {() => boolean} [enabled]
 */

// A restart cannot be undone, which matters once there is some work to lose.
const MOVES_WORTH_ASKING = 8;

/** @param {Play} play @returns {Command[]} */
export function commandsFor(play) {
  const { session, act } = play;
  const canUndo = () => session.live && session.played.history.length > 0;
  const live = () => session.live;

  async function restart() {
    const text = "The cards go back to the opening position. The clock and the move count go on.";
    const little = session.played.history.length < MOVES_WORTH_ASKING;
    if (
      little ||
      (await confirmDialog({ title: "Restart this game?", text, confirm: "Restart" }))
    ) {
      act(RESTART);
    }
  }

  /** @type {Command[]} */
  const solo = [
    {
      label: "Hint",
      icon: "hint",
      keys: ["t"],
      enabled: live,
      run: () => showHint(play),
    },
    {
      label: "New game",
      icon: "cards",
      keys: ["n"],
      run: () => openNewGame(session, () => giveUp(play)),
    },
  ];
  /** @type {Command[]} */
  const unaided = [
    { label: "Give up", icon: "flag", keys: ["q"], enabled: live, run: () => giveUp(play) },
  ];
  /** @type {Command[]} */
  const takingBack = [
    {
      label: "Undo",
      icon: "undo",
      keys: ["u", "z", "ctrl+z"],
      enabled: canUndo,
      run: () => act(UNDO),
    },
    {
      label: "Redo",
      icon: "redo",
      keys: ["r", "y", "ctrl+y", "ctrl+shift+z"],
      enabled: () => session.live && session.played.undone.length > 0,
      run: () => act(session.played.undone.at(-1) ?? ""),
    },
    { label: "Restart", icon: "restart", keys: ["o"], enabled: canUndo, run: restart },
  ];
  const { terms } = session.game;
  return [
    ...(terms.undo ? takingBack : []),
    ...(terms.help === "forbidden" ? unaided : solo),
    settingsCommand,
    {
      label: "Keys",
      icon: "help",
      keys: ["?"],
      run: () => openKeys(commandsFor(play)),
    },
  ];
}

/** @type {Command} */
export const settingsCommand = {
  label: "Settings",
  icon: "settings",
  keys: ["s"],
  run: openSettings,
};

/** Resign, asking first if something is at stake. @param {Play} play @returns {Promise<boolean>} Whether the game is over. */
async function giveUp({ session, act, referee }) {
  const { game } = session;
  const atStake =
    game.terms.help === "forbidden" ||
    ((game.ranked || game.terms.offline) && (game.day !== null || session.moves > 0));
  if (session.live && atStake) {
    const attempt = game.day && game.ranked && "This is your one ranked attempt at this daily.";
    const run = gauntletNumber(game) && `It ends your run at ${counted(winsInRun(game), "win")}.`;
    const text =
      [attempt, run, referee?.givingUp()].filter(Boolean).join(" ") || "It counts as a loss.";
    const question = {
      title: "Give up this game?",
      text,
      confirm: "Give up",
      cancel: "Keep playing",
    };
    if (!(await confirmDialog({ ...question, danger: true }))) return false;
  }
  if (session.live) act(RESIGN);
  return true;
}
