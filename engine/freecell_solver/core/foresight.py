"""What a beam weighs besides the evaluation: where the cards that must move can go.

A short line moves nearly every card only once, straight onto a card that it goes on.
"""

import cython
from cython.cimports.freecell_solver.core.layout import (
    CELL,
    Cards,
    EvaluatorRef,
    Flag,
    Int,
    Move,
    PositionRef,
    ProspectRef,
    RulesRef,
    WeightsRef,
    lowest_bit,
)

if not cython.compiled:
    from freecell_solver.core.cards import children, count_cards, rank


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def moves_needed(evaluator: EvaluatorRef, rules: RulesRef, position: PositionRef) -> Int:
    """A move for each run that lies on a card which holds it back. A win seldom takes fewer."""
    stuck: Cards = 0
    column: Int
    for column in range(rules.columns):
        stuck |= evaluator.prospects[column][position.kept[column]].stuck
    return count_cards(stuck)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_needed(evaluator: EvaluatorRef, position: PositionRef, move: Move) -> Flag:
    """Whether this is one of the moves that `moves_needed` counts."""
    if move.source == CELL:
        return False
    return evaluator.prospects[move.source][position.kept[move.source]].stuck >> move.card & 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def foresee(evaluator: EvaluatorRef, rules: RulesRef, position: PositionRef) -> Int:
    stuck: Cards = 0
    next_out: Cards = 0
    vacant: Cards = position.exposed
    column: Int
    for column in range(rules.columns):
        prospect: ProspectRef = evaluator.prospects[column] + position.kept[column]
        stuck |= prospect.stuck
        next_out |= prospect.next_out
        vacant |= prospect.vacant
    waiting: Int = 0
    in_cells: Cards = position.in_cells
    while in_cells:
        card: Int = lowest_bit(in_cells)
        waiting += rank(card) - position.heights[card & 3]
        in_cells &= in_cells - 1
    fitting: Cards = children(rules, position.exposed)
    weights: WeightsRef = cython.address(evaluator.weights)
    return (
        weights.stranded * count_cards(stuck & ~children(rules, vacant))
        + weights.cell_wait * waiting
        - weights.stuck_fits * count_cards(stuck & fitting)
        - weights.next_fits * count_cards(next_out & fitting)
    )
