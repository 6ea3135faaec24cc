import { connection } from "#connection/connection.ts";
import { explain, isRefusal } from "#connection/errors.ts";
import { loadPhrases, say } from "#i18n/text.ts";
import type { Hint } from "#messages";
import { type Board, pileAt } from "#rules/board.ts";
import { applyMove } from "#rules/moves.ts";
import { HOME, isColumn } from "#rules/notation.ts";
import { cardLabel } from "#table/words.ts";
import { confirmDialog } from "#ui/dialog.tsx";
import { plural, t } from "#words";
import type { Seat } from "./seat.ts";

/** Ask the server's solver, and show its move on the cards. */
export async function showHint(seat: Seat) {
  const { session, status } = seat;
  if (session.game.terms.offline) return status.say(t`A game that was begun offline has no hints.`);
  if (connection.status.value !== "online") {
    return status.say(t`A hint needs the server, which is out of reach just now.`);
  }
  const wasRanked = session.game.ranked;
  try {
    const [hint] = await Promise.all([ask(seat), loadPhrases()]);
    if (!hint) return status.say("");
    session.setRanked(hint.ranked);
    const advice =
      hint.seq === session.seq ? advise(seat, hint) : [t`The cards moved before the hint came.`];
    const cost = wasRanked && !hint.ranked && t`This game is now unranked.`;
    status.say([...advice, cost].filter(Boolean).join(" "));
  } catch (error) {
    status.say(explain(error));
  }
}

export const confirmUnranking = (text: string, confirm: string) =>
  confirmDialog({ title: t`Play on unranked?`, text, confirm, cancel: t`Keep it ranked` });

/** Null if the player thinks better of it. */
async function ask(seat: Seat, unrank = false): Promise<Hint | null> {
  const { session, status } = seat;
  status.say(t`Looking for a move…`);
  await session.settled();
  return connection.request("hint", { game: session.game.id, unrank }).catch(async (error) => {
    if (!isRefusal(error, "confirm")) throw error;
    const text = t`With a hint, this game no longer counts for the leaderboard.`;
    const isShown = seat.table?.element.isConnected;
    return isShown && (await confirmUnranking(text, t`Show the hint`)) ? ask(seat, true) : null;
  });
}

/** Lights the move up, and gives the sentences about it. */
function advise({ table, session: { board } }: Seat, { verdict, move, undos, reason }: Hint) {
  if (verdict === "unwinnable") {
    const back =
      undos &&
      plural(undos, {
        one: "Undo # move to reach one that can.",
        other: "Undo # moves to reach one that can.",
      });
    return [t`This position cannot be won.`, back];
  }
  if (!move) return [t`The solver found no move in time.`];
  table?.pointOut(move, reason?.card ?? (reason?.pile && pileAt(board, reason.pile)[0]));
  const why = reason && say(reason.sentence);
  return [
    verdict !== "winnable" && t`This is only a guess.`,
    instruct(board, move),
    why && t`${why}.`,
  ];
}

/** It names cards, since piles need have no names on the table. */
function instruct(board: Board, move: string) {
  const card = cardLabel(applyMove(board, move).cards[0]);
  const target = move.charAt(1);
  if (target === HOME) return t`Move ${card} home.`;
  const onto = pileAt(board, target).at(-1);
  if (onto) return t`Move ${card} onto ${{ below: cardLabel(onto) }}.`;
  return isColumn(target) ? t`Move ${card} to an empty column.` : t`Move ${card} to a cell.`;
}
