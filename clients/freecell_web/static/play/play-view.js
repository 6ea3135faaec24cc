/** @import { Page } from "../shell/router.js" */
/** @import { Session } from "./session.js" */
/** @import { GameInfo } from "../connection/messages.js" */

import { connection } from "../connection/connection.js";
import { isWon } from "../rules/board.js";
import { RANKS } from "../rules/cards.js";
import { legalMoves } from "../rules/choices.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { RESTART, UNDO } from "../rules/game.js";
import { runLimit } from "../rules/runs.js";
import { welcomed } from "../shell/welcomed.js";
import { takeInput } from "../table/input.js";
import { describeMove } from "../table/speech.js";
import { Table } from "../table/table.js";
import { toastError } from "../ui/toast.js";
import { commandsFor } from "./commands.js";
import { showEnding } from "./ending.js";
import { RESIGN } from "./feed.js";
import { Frame } from "./frame.js";
import { mountPanels } from "./panels.js";
import { openSession } from "./sessions.js";
import { clickHome, followSettings, oneTap, outlook, sounds } from "./settings.js";
import { showTips } from "./tips.js";
import { fillToolbar } from "./toolbar.js";

/**
 * The parts of a game in play.
 * @typedef {object} Play
 * @property {Session} session
 * @property {Table} table
 * @property {Frame} frame
 * @property {(action: string) => void} act Take an action, or say why not.
 * @property {AbortSignal} signal
 * @property {Referee} [referee]
 */

/**
 * What a contest has to say at the table of a game that is played in it.
 * @typedef {object} Referee
 * @property {(session: Session) => string} notice Comes before the table's own, unless it is empty.
 * @property {() => string} givingUp What giving up would mean for the player's place.
 * @property {() => {heading: string, cause: string} | null} stoppage If it has ended the game itself.
 * @property {(show: () => void, signal: AbortSignal) => void} watch Tells when these may have changed.
 */

/** @type {Record<string, string>} */
const SPOKEN = { [UNDO]: "Move undone.", [RESTART]: "Game restarted.", [RESIGN]: "Game given up." };

/**
 * Fill a page with the player's own game.
 * @param {Page} page
 * @param {GameInfo} game A snapshot that this connection has just been given, or a `knownGame`.
 * @param {{side?: HTMLElement, result?: HTMLElement, referee?: Referee, guide?: (play: Play) => void}} [extras] `side` is shown beside the table, and `result` in the closing panel. `guide` takes the place of the tips and the ghosts.
 */
export async function mountPlay(page, game, { side, result, referee, guide } = {}) {
  const { signal } = page;
  const session = await openSession(game, signal);
  signal.throwIfAborted();
  const table = new Table(session.board, { deal: session.seq === 0 });
  const frame = new Frame(page, session, { side });
  const { status } = frame;
  /** @type {Play} */
  const play = { session, table, frame, act, signal, referee };
  const showLimit = frame.figure("Run limit", {
    title: "The most cards that can move together now",
  });
  const updateToolbar = fillToolbar(frame.toolbar, commandsFor(play), signal);
  /** @type {AbortController | null} */
  let input = null;
  let ended = false;

  /** @param {string} action */
  function act(action) {
    const before = session.board;
    const outcome = attempt(() => session.act(action));
    if (outcome instanceof IllegalMove) return status.set("message", outcome.message);
    status.announce(SPOKEN[action] ?? describeMove(before, action, session.board));
  }

  function update() {
    const { board, live } = session;
    if (board !== table.board) {
      status.set("message", "");
      table.show(board);
    }
    const { dataset } = table.element;
    if (dataset.status !== session.game.status) dataset.status = session.game.status;
    showLimit(runLimit(board) < RANKS.length ? runLimit(board) : "Any");
    status.set("notice", referee?.notice(session) || noticeFor(session));
    updateToolbar();
    if (live && !input) listen();
    if (!live) stopListening();
    if (session.game.status !== "playing" && !ended) {
      ended = true;
      showEnding(play, result);
    }
  }

  function listen() {
    input = new AbortController();
    const player = {
      play: act,
      refuse: (/** @type {string} */ text) => status.set("message", text),
      prompt: (/** @type {string} */ text) => status.set("prompt", text),
      announce: (/** @type {string} */ text) => status.announce(text),
      habits: () => ({ clickHome: clickHome.get(), oneTap: oneTap.get() }),
    };
    takeInput(table, player, input.signal);
  }

  function stopListening() {
    input?.abort();
    input = null;
  }

  table.element.dataset.game = game.id;
  followSettings(table, signal);
  frame.stage.append(table.element);
  table.fit();
  session.onChange(update, signal);
  session.onCorrection(
    (reason) => status.set("message", referee?.stoppage()?.cause ?? reason),
    signal,
  );
  connection.onStatus(update, signal);
  // A message from before may say that the server is out of reach.
  connection.onReconnect(() => status.set("message", ""), signal);
  signal.addEventListener("abort", stopListening);
  update();
  referee?.watch(update, signal);
  table.element.focus({ preventScroll: true });

  welcomed.set(true);
  once(sounds, signal, async () => (await import("./sounds.js")).playSounds(play));
  if (game.terms.help !== "forbidden") {
    (guide ?? showTips)(play);
    if (!game.terms.offline)
      once(outlook, signal, async () => (await import("./outlook.js")).showOutlook(play));
  }
  // One who is being taught has no use for a race against ghosts.
  if (!guide) mountPanels("strip", frame.strip, session, signal);
  mountPanels("crowd", frame.crowd, session, signal);
  return session;
}

/** What the player should know for as long as it lasts. @param {Session} session */
function noticeFor({ game, board, live, refusal, resigned, unsent }) {
  if (refusal) return refusal;
  if (live && legalMoves(board).next().done)
    return `No legal move is left. ${game.terms.undo ? "Undo, or restart." : "Give up to end the game."}`;
  if (connection.status === "online" || game.terms.offline) return "";
  if (isWon(board) && unsent)
    return "All cards are home. Your win will be sent when the connection is back.";
  if (resigned && unsent) return "You gave up. That will be sent when the connection is back.";
  return live ? "Reconnecting. Play on: your moves will be sent." : "";
}

/** Start something the first time that its setting is on.
 * @param {import("../shell/settings.js").Setting<boolean>} setting @param {AbortSignal} signal @param {() => Promise<void>} start */
function once(setting, signal, start) {
  let started = false;
  setting.watch((on) => {
    if (on && !started) start().catch(toastError);
    started ||= on;
  }, signal);
}
