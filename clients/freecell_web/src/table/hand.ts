import { cardsFrom, neededCards, pileAt, pileOf } from "#rules/board.ts";
import type { Card } from "#rules/cards.ts";
import { bestMove, carry, leadsRun, stepsOf } from "#rules/choices.ts";
import { attempt, IllegalMove } from "#rules/errors.ts";
import { HOME, isColumn } from "#rules/notation.ts";
import { runLimit, runTooLong } from "#rules/runs.ts";
import { t } from "#words";
import { explainRefusal } from "./refusals.ts";
import { describeCard } from "./speech.ts";
import type { Table } from "./table.ts";
import { cardLabel, cardName } from "./words.ts";

/** Whoever plays at the table. */
export interface Player {
  /** Make a move, or say why not. */
  play: (move: string) => void;
  /** Say why something cannot be done. */
  refuse: (text: string) => void;
  /** Say something to screen readers alone. */
  announce: (text: string) => void;
  /** Show the move that is being typed; "" when none is. */
  prompt: (text: string) => void;
}

/** The run that the player has picked up, by pointer or by keyboard, and what becomes of it. */
export class Hand {
  /** The run's leading card. */
  held: Card | null = null;
  /** The piles that would take it. */
  targets: string[] = [];

  constructor(
    readonly table: Table,
    readonly player: Player,
    signal: AbortSignal,
  ) {
    table.addEventListener(
      "move",
      () => {
        this.release();
        table.mark("needed");
      },
      { signal },
    );
  }

  /** @returns Whether it could be picked up. */
  pick(card: Card): boolean {
    const { table, player } = this;
    this.release();
    if (!this.#isFree(card)) return false;
    const cards = cardsFrom(table.board, card);
    this.held = card;
    this.targets = stepsOf(table.board, card).map(({ move }) => move.charAt(1));
    table.markCards("held", cards);
    table.mark(
      "target",
      this.targets.map((pile) => table.landing(pile, card)),
    );
    if (cards.length > runLimit(table.board))
      player.refuse(explainRefusal(runTooLong(table.board)));
    else player.announce(t`Picked up ${{ card: cardName(card) }}.`);
    return true;
  }

  release() {
    this.held = null;
    this.targets = [];
    this.table.mark("held");
    this.table.mark("target");
  }

  /** Put exactly what is held on a pile. */
  drop(target: string) {
    const card = this.held;
    this.release();
    if (!card || target === pileOf(this.table.board, card)) return;
    const step = attempt(() => carry(this.table.board, card, target));
    if (step instanceof IllegalMove) this.player.refuse(explainRefusal(step.refusal));
    else this.player.play(step.move);
  }

  /** A click or key press on a pile, and on a card if one is there. */
  choose(pile: string, card: Card | null) {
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

  sendToBestPlace(card: Card) {
    const { board } = this.table;
    this.release();
    if (!this.#isFree(card)) return;
    const move = bestMove(board, card);
    if (move) this.player.play(move);
    else if (cardsFrom(board, card).length > runLimit(board))
      this.player.refuse(explainRefusal(runTooLong(board)));
    else this.player.refuse(t`${{ card: cardLabel(card) }} has nowhere better to go`);
  }

  /** Light up the cards that the foundations take next, or put that light out. */
  toggleNeeded() {
    const { table } = this;
    const cards = table.element.querySelector(".needed") ? [] : neededCards(table.board);
    table.markCards("needed", cards);
    const places = cards.map((card) => describeCard(card, pileOf(table.board, card))).join("; ");
    if (places) this.player.announce(t`Needed next: ${places}.`);
  }

  /** Whether a card can be lifted; if not, the player is told why. */
  #isFree(card: Card) {
    const { board } = this.table;
    if (leadsRun(board, card)) return true;
    this.player.refuse(
      t`${{ card: cardLabel(card) }} cannot move: the cards on it do not form a run with it`,
    );
    return false;
  }
}
