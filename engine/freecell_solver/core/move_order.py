"""Two moves that could be made in either order are tried in only one.

A move that prepares, one that neither frees a stuck run nor sends a card home, is put off for as
long as it can be. So the next move must need it, or be a preparing move of a higher card.
"""

import cython
from cython.cimports.freecell_solver.core.layout import (
    CELL,
    HOME,
    Flag,
    Int,
    Move,
    PositionRef,
    RulesRef,
)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def could_come_first(rules: RulesRef, before: PositionRef, first: Move, second: Move) -> Flag:
    """Whether `second` and then `first` would lead from `before` to the same position.

    No card went home after `first`. In doubt, the answer is no.
    """
    if second.card == first.card:
        return False
    if second.source != CELL and second.source in (first.source, first.target):
        return False
    if second.target == HOME:
        return True
    if second.target == CELL:
        return first.count == 1 and before.free_cells > 0
    if second.target in (first.source, first.target):
        return False
    takes_column: Int = not before.size[second.target]
    if takes_column and first.count > 1:
        return False
    return second.count <= rules.run_limit[before.free_cells][before.empty_columns - takes_column]
