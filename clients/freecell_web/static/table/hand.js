/** @import { Card } from "../rules/cards.js" */
/** @import { Table } from "./table.js" */
import { cardsFrom, neededCards, pileAt, pileOf } from "../rules/board.js";
import { cardLabel, cardName } from "../rules/cards.js";
import { bestMove, carry, leadsRun, stepsOf } from "../rules/choices.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { HOME, isColumn } from "../rules/notation.js";
import { explainRunLimit, runLimit } from "../rules/runs.js";
import { describeCard } from "./speech.js";

/**
 * Whoever plays at the table.
 * @typedef {object} Player
 * @property {(move: string) => void} play Make a move, or say why not.
 * @property {(text: string) => void} refuse Say why something cannot be done.
 * @property {(text: string) => void} announce Say something to screen readers alone.
 * @property {(text: string) => void} prompt Show the move that is being typed; "" when none is.
 * @property {() => {clickHome: boolean, oneTap: boolean}} habits
 */

/** The run that the player has picked up, by pointer or by keyboard, and what becomes of it. */
export class Hand {
  /** The run's leading card. @type {Card | null} */
  held = null;
  /** The piles that would take it. @type {string[]} */
  targets = [];

  /** @param {Table} table @param {Player} player */
  constructor(table, player) {
    this.table = table;
    this.player = player;
    table.addEventListener("move", () => {
      this.release();
      table.mark("needed");
    });
  }

  /** @param {Card} card @returns {boolean} Whether it could be picked up. */
  pick(card) {
    const { table, player } = this;
    this.release();
    if (!this.#isFree(card)) return false;
    const cards = cardsFrom(table.board, card);
    this.held = card;
    this.targets = stepsOf(table.board, card).map(({ move }) => move.charAt(1));
    table.mark(
      "held",
      cards.map((each) => table.card(each)),
    );
    table.mark(
      "target",
      this.targets.map((pile) => table.landing(pile, card)),
    );
    if (cards.length > runLimit(table.board)) player.refuse(explainRunLimit(table.board));
    else player.announce(`Picked up ${cardName(card)}.`);
    return true;
  }

  release() {
    this.held = null;
    this.targets = [];
    this.table.mark("held");
    this.table.mark("target");
  }

  /** Put exactly what is held on a pile. @param {string} target */
  drop(target) {
    const card = this.held;
    this.release();
    if (!card || target === pileOf(this.table.board, card)) return;
    const step = attempt(() => carry(this.table.board, card, target));
    if (step instanceof IllegalMove) this.player.refuse(step.message);
    else this.player.play(step.move);
  }

  /** A click or key press on a pile, and on a card if one is there. @param {string} pile @param {Card | null} card */
  choose(pile, card) {
    const { board } = this.table;
    const source = this.held && pileOf(board, this.held);
    if (!source && pile === HOME) this.toggleNeeded();
    else if (!source || source === pile) {
      if (card && card !== this.held) this.pick(card);
      else this.release();
    } else if (isColumn(pile) && pileAt(board, pile).length) {
      // Onto a card the ranks settle the count, so any card of the run stands for the right one.
      this.release();
      this.player.play(source + pile);
    } else this.drop(pile);
  }

  /** @param {Card} card */
  sendToBestPlace(card) {
    const { board } = this.table;
    this.release();
    if (!this.#isFree(card)) return;
    const move = bestMove(board, card);
    if (move) this.player.play(move);
    else if (cardsFrom(board, card).length > runLimit(board))
      this.player.refuse(explainRunLimit(board));
    else this.player.refuse(`${cardLabel(card)} has nowhere better to go`);
  }

  /** Light up the cards that the foundations take next, or put that light out. */
  toggleNeeded() {
    const { table } = this;
    const cards = table.element.querySelector(".needed") ? [] : neededCards(table.board);
    table.mark(
      "needed",
      cards.map((card) => table.card(card)),
    );
    const places = cards.map((card) => describeCard(card, pileOf(table.board, card)));
    if (cards.length) this.player.announce(`Needed next: ${places.join("; ")}.`);
  }

  /** Whether a card can be lifted; if not, the player is told why. @param {Card} card */
  #isFree(card) {
    const { board } = this.table;
    if (leadsRun(board, card)) return true;
    this.player.refuse(`${cardLabel(card)} cannot move: the cards on it do not form a run with it`);
    return false;
  }
}
