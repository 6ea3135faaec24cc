"""Keeping positions tidy in the same-suit games: no card waits in a cell if it goes on a column.

There a card goes on only one other, which takes no other, and it can always go back to its cell.
So nothing is lost by putting it there at once, provided that a whole run may go to the cells as
one move. That leaves far fewer positions, and a search of them all is still a proof.
"""

import cython
from cython.cimports.freecell_solver.core.layout import (
    CELL,
    FLOOR,
    Cards,
    Int,
    Move,
    PositionRef,
    RulesRef,
    Void,
    lowest_bit,
)

if not cython.compiled:
    from freecell_solver.core.cards import bit
    from freecell_solver.core.position import column_of, play


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _out_of_cell(position: PositionRef, cards: Cards) -> Move:
    card: Int = lowest_bit(cards)
    return Move(card, 1, CELL, column_of(position, card + 4))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def tidy(rules: RulesRef, position: PositionRef) -> Void:
    while position.in_cells & position.exposed >> 4:
        play(rules, position, _out_of_cell(position, position.in_cells & position.exposed >> 4))
        position.moves -= 1


@cython.cfunc
def next_step(position: PositionRef, move: Move) -> Move:
    """What a player does next towards a tidy search's move, from a position that may be untidy."""
    to_cells: Int = move.target == CELL
    # A column that is about to be taken apart need not be tidied first.
    last: Int = position.top[move.source] if to_cells else FLOOR
    untidy: Cards = position.in_cells & (position.exposed & ~bit(last)) >> 4
    if untidy:
        return _out_of_cell(position, untidy)
    return Move(last, 1, move.source, CELL) if to_cells else move
