"""How far from a win a position looks. Lower is better.

Every column is some of the cards that it began with and a run built on them, so nearly all of
its cost can be worked out once, before the search.
"""

import cython
from cython.cimports.freecell_solver.core.layout import (
    CLUBS,
    DECK,
    FLOOR,
    KING,
    Cards,
    EvaluatorRef,
    Int,
    PositionRef,
    RulesRef,
    Void,
    WeightsRef,
    lowest_bit,
)

if not cython.compiled:
    from freecell_solver.core.cards import bit, builds_on, children, rank
    from freecell_solver.core.position import next_home


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _follower_cost(weights: WeightsRef, beneath: Cards) -> Int:
    return weights.follower + weights.follower_low * (KING - rank(lowest_bit(beneath)))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _card_cost(rules: RulesRef, weights: WeightsRef, card: Int, below: Int, beneath: Cards) -> Int:
    if not beneath:
        return weights.floor_rank * (KING - rank(card))
    lower: Cards = beneath & (bit(card & ~3) - 1)
    if builds_on(rules, card, below):
        return _follower_cost(weights, beneath) if lower else 0
    if not lower:
        return weights.gap
    cost: Int = (
        weights.blocker
        + weights.suit_blocker * (lower & CLUBS << (card & 3) != 0)
        + weights.parent_blocker * (children(rules, beneath) & bit(card) != 0)
        + weights.king_blocker * (rank(card) == KING)
        + weights.blocker_rank * rank(card)
        + weights.buried_low * (KING - rank(lowest_bit(lower)))
    )
    while lower:
        cost += weights.buried_lower
        lower &= lower - 1
    return cost


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _prepare_column(
    evaluator: EvaluatorRef, rules: RulesRef, start: PositionRef, column: Int
) -> Void:
    weights: WeightsRef = cython.address(evaluator.weights)
    cards: Cards = 0
    card: Int = start.top[column]
    while card != FLOOR:
        cards |= bit(card)
        card = start.under[card]

    card = start.top[column]
    evaluator.kept_cost[column][0] = evaluator.built_cost[column][0] = 0
    row: Int
    for row in range(start.size[column], 0, -1):
        evaluator.column[card], evaluator.row[card] = column, row
        blocks: Int = rank(lowest_bit(cards)) < rank(card)
        evaluator.built_cost[column][row] = blocks * _follower_cost(weights, cards)
        cards ^= bit(card)
        evaluator.kept_cost[column][row] = _card_cost(
            rules, weights, card, start.under[card], cards
        )
        card = start.under[card]
    for row in range(start.size[column]):
        evaluator.kept_cost[column][row + 1] += evaluator.kept_cost[column][row]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def prepare(evaluator: EvaluatorRef, rules: RulesRef, start: PositionRef) -> Void:
    """Work out the tables for the evaluator's weights and a search from `start`."""
    weights: WeightsRef = cython.address(evaluator.weights)
    card: Int
    for card in range(DECK + 4):
        evaluator.column[card], evaluator.row[card] = 0, DECK + 1
    column: Int
    for column in range(rules.columns):
        _prepare_column(evaluator, rules, start, column)
    cells: Int
    columns: Int
    for cells in range(rules.cells + 1):
        for columns in range(rules.columns + 1):
            room: Int = cells if rules.kings_only else cells + columns
            evaluator.room_cost[cells][columns] = (
                weights.last_cell * (cells == 0)
                + weights.last_column * (columns == 0)
                + weights.no_room * (room == 0)
                + weights.little_room * (room <= 1)
                - weights.cell * cells
                - weights.column * columns
            )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _columns_cost(evaluator: EvaluatorRef, rules: RulesRef, position: PositionRef) -> Int:
    cost: Int = 0
    column: Int
    for column in range(rules.columns):
        kept: Int = position.kept[column]
        built: Int = position.size[column] - kept
        cost += evaluator.kept_cost[column][kept] + built * evaluator.built_cost[column][kept]
        if kept == 0 and built:
            cost += evaluator.weights.floor_rank * (KING + 1 - rank(position.top[column]) - built)
    return cost


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _foundations_cost(evaluator: EvaluatorRef, position: PositionRef) -> Int:
    weights: WeightsRef = cython.address(evaluator.weights)
    lowest: Int = min(
        position.heights[0], position.heights[1], position.heights[2], position.heights[3]
    )
    cost: Int = -4 * weights.spread * lowest
    least: Int = DECK
    suit: Int
    for suit in range(4):
        card: Int = next_home(position, suit)
        column: Int = evaluator.column[card]
        row: Int = evaluator.row[card]
        cover: Int = (position.size[column] - row) * (row <= position.kept[column])
        least = min(least, cover)
        cost += cover * (weights.cover + weights.lagging_cover * (position.heights[suit] == lowest))
        cost += (weights.spread - weights.card) * position.heights[suit]
    return cost + weights.least_cover * least


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def evaluate(evaluator: EvaluatorRef, rules: RulesRef, position: PositionRef) -> Int:
    fitting: Cards = children(rules, position.exposed)
    return (
        _columns_cost(evaluator, rules, position)
        + _foundations_cost(evaluator, position)
        + evaluator.room_cost[position.free_cells][position.empty_columns]
        + evaluator.weights.move * position.moves
        - evaluator.weights.cell_fits * (fitting & position.in_cells != 0)
        - evaluator.weights.top_fits * (fitting & position.exposed != 0)
    )
