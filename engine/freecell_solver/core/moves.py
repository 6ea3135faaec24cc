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
    PositionRef,
    RulesRef,
    lowest_bit,
)

if not cython.compiled:
    from freecell_solver.core.cards import builds_on, rank
    from freecell_solver.core.position import column_of, next_home


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _opens(rules: RulesRef, card: Int) -> Flag:
    """Whether an empty column takes this card."""
    return not rules.kings_only or rank(card) == KING


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add(moves: MoveRef, card: Int, count: Int, source: Int, target: Int) -> MoveRef:
    moves.card, moves.count, moves.source, moves.target = card, count, source, target
    return moves + 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_onto_cards(
    rules: RulesRef, position: PositionRef, moves: MoveRef, card: Int, count: Int, source: Int
) -> MoveRef:
    parents: Cards = rules.parents[card] & position.exposed
    while parents:
        moves = _add(moves, card, count, source, column_of(position, lowest_bit(parents)))
        parents &= parents - 1
    return moves


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_from_cells(rules: RulesRef, position: PositionRef, moves: MoveRef, empty: Int) -> MoveRef:
    cards: Cards = position.in_cells
    while cards:
        card: Int = lowest_bit(cards)
        cards &= cards - 1
        if card == next_home(position, card & 3):
            moves = _add(moves, card, 1, CELL, HOME)
        moves = _add_onto_cards(rules, position, moves, card, 1, CELL)
        if position.empty_columns and _opens(rules, card):
            moves = _add(moves, card, 1, CELL, empty)
    return moves


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_from_column(
    rules: RulesRef, position: PositionRef, moves: MoveRef, source: Int, empty: Int
) -> MoveRef:
    card: Int = position.top[source]
    if card == next_home(position, card & 3):
        moves = _add(moves, card, 1, source, HOME)
    alone: Flag = not builds_on(rules, card, position.under[card])
    if position.free_cells and not rules.tidy and (rules.splits or alone):
        moves = _add(moves, card, 1, source, CELL)

    spare: Int = position.empty_columns
    onto_card: Int = rules.run_limit[position.free_cells][spare]
    into_empty: Int = rules.run_limit[position.free_cells][spare - 1] if spare else 0
    count: Int
    for count in range(1, onto_card + 1):
        below: Int = position.under[card]
        moves = _add_onto_cards(rules, position, moves, card, count, source)
        leads: Flag = not builds_on(rules, card, below)
        if (
            count <= into_empty
            and below != FLOOR
            and _opens(rules, card)
            and (leads or rules.splits)
        ):
            moves = _add(moves, card, count, source, empty)
        if leads:
            if (
                rules.tidy
                and count <= position.free_cells
                and not rules.parents[card] & position.exposed
            ):
                moves = _add(moves, card, count, source, CELL)
            break
        card = below
    return moves


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def list_moves(rules: RulesRef, position: PositionRef, moves: MoveRef) -> Int:
    """Fill `moves` and return how many there are."""
    empty: Int = column_of(position, FLOOR) if position.empty_columns else 0
    end: MoveRef = _add_from_cells(rules, position, moves, empty)
    source: Int
    for source in range(rules.columns):
        if position.size[source]:
            end = _add_from_column(rules, position, end, source, empty)
    return end - moves
