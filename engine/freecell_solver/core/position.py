"""Making a move, with the automatic moves that follow it."""

import cython
from cython.cimports.freecell_solver.core.layout import (
    CELL,
    EACH_BYTE,
    FLOOR,
    HOME,
    KING,
    Cards,
    Flag,
    Int,
    Move,
    PositionRef,
    RulesRef,
    Void,
    Word,
    lowest_bit,
)

if not cython.compiled:
    from freecell_solver.core.cards import bit, rank


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_won(position: PositionRef) -> Flag:
    return position.exposed | position.in_cells == 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def next_home(position: PositionRef, suit: Int) -> Int:
    """The card that a foundation takes next; past the deck's end when it is complete."""
    return 4 * position.heights[suit] + suit


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def safe_cards(rules: RulesRef, position: PositionRef) -> Cards:
    black: Int = max(1, min(position.heights[0], position.heights[3]))
    red: Int = max(1, min(position.heights[1], position.heights[2]))
    safe: Cards = 0
    suit: Int
    for suit in range(4):
        opposite: Int = black if suit in (1, 2) else red
        allowed: Cards = (position.heights[suit] <= opposite) | (not rules.alternating)
        safe |= allowed << next_home(position, suit)
    return safe


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _lift(position: PositionRef, card: Int, count: Int, source: Int) -> Void:
    if source == CELL:
        position.in_cells ^= bit(card)
        position.free_cells += 1
        return
    below: Int = position.under[card]
    size: Int = position.size[source] - count
    position.exposed = (position.exposed ^ bit(position.top[source]) | bit(below)) & ~bit(FLOOR)
    position.top[source] = below
    position.size[source] = size
    position.kept[source] = min(position.kept[source], size)
    position.empty_columns += size == 0
    position.floor_ranks -= (size == 0) * (KING - rank(card))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _put_home(rules: RulesRef, position: PositionRef, card: Int) -> Void:
    position.under[card] = HOME
    position.heights[card & 3] += 1
    position.safe = safe_cards(rules, position)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def column_of(position: PositionRef, top: Int) -> Int:
    """The column that ends in this card, or with FLOOR the first empty one."""
    # The first eight at once: subtracting 1 from each byte borrows first where it is zero.
    tops: Word = 0
    column: Int
    for column in range(8):
        tops |= cython.cast(Word, position.top[column]) << 8 * column
    tops ^= EACH_BYTE * top
    found: Word = (tops - EACH_BYTE) & EACH_BYTE << 7
    return lowest_bit(found) >> 3 if found else 8 + (position.top[8] != top)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def play_automatic(rules: RulesRef, position: PositionRef) -> Void:
    while position.safe & (position.exposed | position.in_cells):
        card: Int = lowest_bit(position.safe & (position.exposed | position.in_cells))
        _lift(
            position, card, 1, CELL if position.under[card] == CELL else column_of(position, card)
        )
        _put_home(rules, position, card)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def play(rules: RulesRef, position: PositionRef, move: Move) -> Void:
    last: Int = move.card if move.source == CELL else position.top[move.source]
    _lift(position, move.card, move.count, move.source)
    if move.target == CELL:
        for _ in range(move.count):
            position.in_cells |= bit(last)
            position.under[last] = CELL
            # Only a tidy search moves more than one, and its runs are of one suit.
            last += 4
        position.free_cells -= move.count
    elif move.target == HOME:
        _put_home(rules, position, move.card)
    else:
        below: Int = position.top[move.target]
        position.under[move.card] = below
        position.exposed = position.exposed & ~bit(below) | bit(last)
        position.top[move.target] = last
        position.size[move.target] += move.count
        position.empty_columns -= below == FLOOR
        position.floor_ranks += (below == FLOOR) * (KING - rank(move.card))
    position.moves += 1
    if position.safe & (position.exposed | position.in_cells):
        play_automatic(rules, position)
