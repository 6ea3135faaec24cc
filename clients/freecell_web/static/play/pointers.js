// A newcomer's pointers. Each answers the move just made, in the status line, so it covers no card.

/** @import { Board } from "../rules/board.js" */
/** @import { Play } from "./play-view.js" */
import { cardsFrom, cardsHome, neededCards, pileAt } from "../rules/board.js";
import { cardLabel } from "../rules/cards.js";
import { legalMoves } from "../rules/choices.js";
import { applyMove } from "../rules/moves.js";
import { HOME, isCell, isColumn } from "../rules/notation.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { pointAt } from "./hint.js";

/** @param {Play} play */
export function showPointers({ session, table, frame, signal }) {
  /** @type {Set<string>} */
  const taught = new Set();
  const dismissed = new AbortController();
  let { seq, moves } = session;

  /** @param {string} text */
  function show(text) {
    const look = /** @type {const} */ ({ kind: "quiet", size: "small", icon: "close" });
    const close = button("Dismiss pointers", dismiss, { ...look, iconOnly: true });
    frame.status.set("tip", session.live && [h("strong", null, text), close]);
  }

  function dismiss() {
    dismissed.abort();
    frame.status.set("tip", "");
  }

  function react() {
    if (session.seq === seq) return;
    const last = session.moves > moves ? session.played.history.at(-1) : undefined;
    ({ seq, moves } = session);
    const lessons = last ? lessonsOf(last.board, last.move, session.board) : TAKEN_BACK;
    const fresh = Object.entries(lessons).find(([name, text]) => text && !taught.has(name));
    if (fresh) taught.add(fresh[0]);
    show(fresh?.[1] || nextCard(session.board));
  }

  function begin() {
    const goal = "Get each suit home, Ace to King.";
    const build = firstBuild(session.board);
    if (!build) return show(`${goal} To begin, drag a card to a cell.`);
    show(`${goal} Try dragging the ${cardLabel(build.card)} onto the ${cardLabel(build.onto)}.`);
    pointAt(table, build.move);
  }

  if (seq) show(nextCard(session.board));
  else begin();
  session.onChange(react, AbortSignal.any([signal, dismissed.signal]));
}

const TAKEN_BACK = { undo: "Taken back. You can undo as often as you like." };

/**
 * What a move has just shown, the most pressing first. Each is said once.
 * @param {Board} before @param {string} move @param {Board} after
 * @returns {Record<string, string | false>}
 */
function lessonsOf(before, move, after) {
  const { board: moved, cards } = applyMove(before, move);
  const [card, target] = [cardLabel(cards[0]), move.charAt(1)];
  const free = after.cells.filter((held) => !held).length;
  const isBuilt = isColumn(target) && pileAt(before, target).length > 0;
  return {
    full:
      isCell(target) && !free && "Every cell is full, so little can move. Empty one soon, or undo.",
    column:
      emptyColumns(after) > emptyColumns(before) &&
      "An empty column! It takes any card, and lets longer runs move.",
    run: cards.length > 1 && "A run moves as one. The more cells are free, the longer it may be.",
    cell: isCell(target) && `A cell holds any one card. You have ${counted(free, "free cell")}.`,
    build: isBuilt && `Good: the ${card} fits. Columns build down, in alternating colours.`,
    automatic:
      cardsHome(after) > cardsHome(moved) && "Cards go home by themselves once nothing needs them.",
    home: target === HOME && `The ${card} is home. Each suit goes up from Ace to King.`,
  };
}

/** @param {Board} board */
const emptyColumns = ({ columns }) => columns.filter((column) => !column.length).length;

/** How many cards lie on one. @param {Board} board @param {string} card */
const depthOf = (board, card) => cardsFrom(board, card).length - 1;

/** The build that digs best for the cards needed next. @param {Board} board */
function firstBuild(board) {
  const digging = (/** @type {string} */ one) => {
    const after = applyMove(board, one).board;
    return neededCards(after).reduce((sum, card) => sum + depthOf(after, card), 0);
  };
  const builds = [...legalMoves(board)].filter(
    (one) => isColumn(one[1]) && pileAt(board, one[1])[0],
  );
  const [move] = builds.sort((one, other) => digging(one) - digging(other));
  if (!move) return null;
  return { move, card: applyMove(board, move).cards[0], onto: pileAt(board, move[1]).slice(-1)[0] };
}

/** The least buried of the cards that the foundations take next. @param {Board} board */
function nextCard(board) {
  const depth = (/** @type {string} */ card) => depthOf(board, card);
  const [card] = neededCards(board).sort((one, other) => depth(one) - depth(other));
  if (!card) return "";
  if (!depth(card)) return `The ${cardLabel(card)} can go home: drag it to the foundations.`;
  return `Dig for the ${cardLabel(card)}: it lies under ${counted(depth(card), "card")}.`;
}
