# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: infer_types=True, auto_pickle=False
"""The baseline for the shortest win: iterative deepening, with a table of positions.

Its bound is a move for each run that holds a card above one that its automatic move waits for.
Positions, moves and the table are the solver's own, so that only the method differs.
"""

include "freecell_solver/core/cards.py"
include "freecell_solver/core/position.py"
include "freecell_solver/core/moves.py"
include "freecell_solver/core/visited.py"
include "freecell_solver/core/boards.py"
include "freecell_solver/core/refutations.py"

from cpython.time cimport monotonic
from libc.stdlib cimport free, malloc

from freecell_solver.core.layout cimport EXHAUSTED, STOPPED, WON, Outcome
from freecell_solver.core.layout cimport CardList, MoveList, Refutations, Rules

cdef Rules game
cdef Refutations refuted
cdef Cards awaited[DECK]
cdef Word tried
cdef double give_up_at


cdef int stuck_runs(Position* position) noexcept nogil:
    cdef CardList cards
    cdef int runs = 0, column, row, card
    cdef Cards beneath
    cdef bint counted
    for column in range(game.columns):
        card = position.top[column]
        for row in range(position.size[column], 0, -1):
            cards[row] = card
            card = position.under[card]
        beneath, counted = 0, False
        for row in range(1, position.size[column] + 1):
            card = cards[row]
            if not builds_on(&game, card, position.under[card]):
                counted = False
            if not counted and beneath & awaited[card]:
                counted = True
                runs += 1
            beneath |= bit(card)
    return runs


cdef Outcome search(Position* position, int left) noexcept nogil:
    global tried
    cdef MoveList moves
    cdef Position child
    cdef Outcome outcome
    cdef int index
    if is_won(position):
        return WON
    if left == 0 or stuck_runs(position) > left:
        return EXHAUSTED
    cdef Word hashed = hash_of(position)
    if is_refuted(&refuted, position, hashed, left):
        return EXHAUSTED
    tried += 1
    if tried & 1023 == 0 and monotonic() > give_up_at:
        return STOPPED
    for index in range(list_moves(&game, position, moves)):
        child = position[0]
        play(&game, &child, moves[index])
        outcome = search(&child, left - 1)
        if outcome != EXHAUSTED:
            return outcome
    refute(&refuted, position, hashed, left)
    return EXHAUSTED


def shortest(board, double seconds):
    """The fewest moves that win a winnable position, or None in that time; and positions tried."""
    global tried, give_up_at
    cdef int card, other
    read_rules(board.variant, &game)
    game.cells, game.splits, game.tidy = len(board.cells), True, False
    for card in range(DECK):
        awaited[card] = 0
        for other in range(card & ~3):
            waits_for_colour = game.alternating and rank(card) >= 2 and (other ^ card) & 3 != 3
            if other & 3 == card & 3 or waits_for_colour:
                awaited[card] |= bit(other)
    cdef Position start = read_board(board, &game)
    refuted.capacity = 2**22
    refuted.slots = <Refutation*>malloc(refuted.capacity * sizeof(Refutation))
    if not refuted.slots:
        raise MemoryError
    forget_refutations(&refuted)
    tried, give_up_at = 0, monotonic() + seconds
    cdef int moves = stuck_runs(&start)
    cdef Outcome outcome = search(&start, moves)
    while outcome == EXHAUSTED:
        moves += 1
        outcome = search(&start, moves)
    free(refuted.slots)
    return moves if outcome == WON else None, tried
