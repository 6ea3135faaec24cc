// What test_rules.py asks of the client's rules, to compare with the engine's answers.

import { type Layout, makeBoard } from "#rules/board.ts";
import { DECK } from "#rules/cards.ts";
import { bestMove, legalMoves } from "#rules/choices.ts";
import { dealLayout } from "#rules/deals.ts";
import { attempt, IllegalMove } from "#rules/errors.ts";
import { Game } from "#rules/game.ts";
import { solved } from "#rules/progress.ts";
import { MAX_DEAL, VARIANTS } from "#rules/variants.ts";
import { STOCK } from "#state/offline/stock.ts";
import { explainRefusal } from "#table/refusals.ts";
import { variantName } from "#table/words.ts";

interface Described {
  variant: string;
  start: Layout;
}

Error.stackTraceLimit = 0;

const boardOf = ({ variant, start }: Described) => makeBoard(variant, start);

export const outcomes = (games: (Described & { actions: string[] })[]) =>
  games.flatMap((described) => {
    const game = new Game(boardOf(described));
    return described.actions.map((action) => {
      const outcome = attempt(() => game.act(action));
      if (outcome instanceof IllegalMove) return explainRefusal(outcome.refusal);
      const { columns, cells, heights } = game.board;
      return [outcome, game.moves, columns, cells, heights];
    });
  });

export const choices = (boards: Described[]) =>
  boards
    .map(boardOf)
    .map((board) => [[...legalMoves(board)].sort(), DECK.map((card) => bestMove(board, card))]);

export const progress = (pairs: Described[][]) =>
  pairs.map(([start, now]) => solved(boardOf(start), boardOf(now)));

export const deals = (cases: Parameters<typeof dealLayout>[]) =>
  cases.map((one) => dealLayout(...one));

export const constants = () => ({
  variants: Object.values(VARIANTS).map((one) => ({ ...one, name: variantName(one.key) })),
  max_deal: MAX_DEAL,
  stock: STOCK,
});
