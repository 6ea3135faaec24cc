"""Every move that changes a position in more than the order of its columns and cells."""

import cython
from cython.cimports.freecell_solver.core.layout import (
    CELL,
    FLOOR,
    HOME,
    KING,
    Cards,
    Flag,
    Int,
    MoveRef,
    Openings,
    PositionRef,
    RulesRef,
    lowest_bit,
)

if not cython.compiled:
    from freecell_solver.core.cards import bit, builds_on, children
    from freecell_solver.core.position import column_of, next_home


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _openings(rules: RulesRef, position: PositionRef) -> Openings:
    openings = cython.declare(Openings)
    spare: Int = position.empty_columns
    openings.to_home = 0
    suit: Int
    for suit in range(4):
        openings.to_home |= bit(next_home(position, suit))
    openings.to_card = children(rules, position.exposed)
    openings.onto_card = rules.run_limit[position.free_cells][spare]
    openings.to_empty, openings.into_empty, openings.empty = 0, 0, 0
    if spare:
        openings.to_empty = -bit(4 * KING * rules.kings_only)
        openings.into_empty = rules.run_limit[position.free_cells][spare - 1]
        openings.empty = column_of(position, FLOOR)
    openings.has_cell = position.free_cells > 0 and not rules.tidy
    openings.splits = rules.splits
    return openings


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add(moves: MoveRef, card: Int, count: Int, source: Int, target: Int, legal: Flag) -> MoveRef:
    """The move is written either way, which is quicker than a branch that is hard to foresee."""
    moves.card, moves.count, moves.source, moves.target = card, count, source, target
    return moves + legal


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_onto_cards(
    rules: RulesRef, position: PositionRef, moves: MoveRef, card: Int, count: Int, source: Int
) -> MoveRef:
    parents: Cards = rules.parents[card] & position.exposed
    while parents:
        moves = _add(moves, card, count, source, column_of(position, lowest_bit(parents)), True)
        parents &= parents - 1
    return moves


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_from_cells(
    rules: RulesRef, position: PositionRef, moves: MoveRef, openings: Openings
) -> MoveRef:
    cards: Cards = position.in_cells & (openings.to_home | openings.to_card | openings.to_empty)
    while cards:
        card: Int = lowest_bit(cards)
        cards &= cards - 1
        moves = _add(moves, card, 1, CELL, HOME, openings.to_home >> card & 1)
        moves = _add_onto_cards(rules, position, moves, card, 1, CELL)
        moves = _add(moves, card, 1, CELL, openings.empty, openings.to_empty >> card & 1)
    return moves


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_from_column(
    rules: RulesRef, position: PositionRef, moves: MoveRef, source: Int, openings: Openings
) -> MoveRef:
    card: Int = position.top[source]
    below: Int = position.under[card]
    leads: Flag = not builds_on(rules, card, below)
    if openings.to_home >> card & 1:
        moves = _add(moves, card, 1, source, HOME, True)
    if openings.has_cell:
        moves = _add(moves, card, 1, source, CELL, openings.splits | leads)
    count: Int = 1
    while True:
        if openings.to_card >> card & 1:
            moves = _add_onto_cards(rules, position, moves, card, count, source)
        if count <= openings.into_empty:
            fits: Flag = (below != FLOOR) & (openings.to_empty >> card & 1)
            moves = _add(
                moves, card, count, source, openings.empty, fits & (leads | openings.splits)
            )
        if leads | (count == openings.onto_card):
            break
        card, below = below, position.under[below]
        leads = not builds_on(rules, card, below)
        count += 1
    if rules.tidy and leads and count <= position.free_cells:
        moves = _add(moves, card, count, source, CELL, not openings.to_card >> card & 1)
    return moves


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def list_moves(rules: RulesRef, position: PositionRef, moves: MoveRef) -> Int:
    """Fill `moves` and return how many there are."""
    openings: Openings = _openings(rules, position)
    end: MoveRef = _add_from_cells(rules, position, moves, openings)
    source: Int
    for source in range(rules.columns):
        if position.size[source]:
            end = _add_from_column(rules, position, end, source, openings)
    return end - moves
