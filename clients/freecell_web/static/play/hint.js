/** @import { Hint } from "../connection/messages.js" */
/** @import { Play } from "./play-view.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { pileAt } from "../rules/board.js";
import { cardLabel } from "../rules/cards.js";
import { applyMove } from "../rules/moves.js";
import { HOME } from "../rules/notation.js";
import { destination } from "../table/speech.js";
import { confirmDialog } from "../ui/dialog.js";
import { counted } from "../ui/format.js";

/** Ask the server's solver, and show its move on the cards. @param {Play} play */
export async function showHint(play) {
  const { session, frame } = play;
  /** @param {string} text */
  const say = (text) => frame.status.set("message", text);
  if (session.game.terms.offline) return say("A game that was begun offline has no hints.");
  if (connection.status !== "online")
    return say("A hint needs the server, which is out of reach just now.");
  const { ranked } = session.game;
  try {
    const hint = await ask(play);
    if (!hint) return say("");
    session.setRanked(hint.ranked);
    const cost = ranked && !hint.ranked ? " This game is now unranked." : "";
    say(
      (hint.seq === session.seq ? advise(play, hint) : "The cards moved before the hint came.") +
        cost,
    );
  } catch (error) {
    say(explain(error));
  }
}

/** @param {string} help What costs the ranking. @param {string} confirm */
export const confirmUnranking = (help, confirm) =>
  confirmDialog({
    title: "Play on unranked?",
    text: `With ${help}, this game no longer counts for the leaderboard.`,
    confirm,
    cancel: "Keep it ranked",
  });

/** @param {Play} play @param {boolean} unrank @returns {Promise<Hint | null>} The hint; null if the player thinks better of it. */
async function ask(play, unrank = false) {
  const { session, frame, signal } = play;
  frame.status.set("message", "Looking for a move…");
  await session.settled();
  return connection
    .request("hint", { game: session.game.id, unrank }, { signal })
    .catch(async (error) => {
      if (error.code !== "confirm") throw error;
      return (await confirmUnranking("a hint", "Show the hint")) ? ask(play, true) : null;
    });
}

/** @param {Play} play @param {Hint} hint */
function advise({ table }, { verdict, move, undos, reason }) {
  if (verdict === "unwinnable") {
    const back = undos ? ` Undo ${counted(undos, "move")} to reach one that can.` : "";
    return `This position cannot be won.${back}`;
  }
  if (!move) return "The solver found no move in time.";
  const { cards } = applyMove(table.board, move);
  const target = move.charAt(1);
  pointAt(table, move, reason?.card ?? (reason?.pile && pileAt(table.board, reason.pile)[0]));
  const place = destination(
    target,
    target === HOME ? undefined : pileAt(table.board, target).at(-1),
  );
  const advice = `${cardLabel(cards[0])} ${place}${reason ? `: it ${reason.text}` : ""}`;
  return `${verdict === "winnable" ? "Move" : "Only a guess: try"} ${advice}.`;
}

/**
 * Light up a move until the next is made.
 * @param {Play["table"]} table @param {string} move @param {string | null} [purpose] The card that it is for.
 */
export function pointAt(table, move, purpose) {
  const { cards } = applyMove(table.board, move);
  table.mark(
    "hinted",
    cards.map((card) => table.card(card)),
  );
  table.mark("hint-target", [table.landing(move.charAt(1), cards[0])]);
  table.mark("hint-reason", purpose ? [table.card(purpose)] : []);
  const clear = () => {
    for (const name of ["hinted", "hint-target", "hint-reason"]) table.mark(name);
  };
  table.addEventListener("move", clear, { once: true });
}
