"""How far from a win a position looks. Lower is better.

Every column is some of the cards that it began with and a run built on them, so nearly all of
its cost can be worked out once, before the search.
"""

import cython
from cython.cimports.freecell_solver.core.layout import (
    CELL,
    CLUBS,
    DECK,
    KING,
    Appraisal,
    AppraisalRef,
    CardList,
    Cards,
    EvaluatorRef,
    Int,
    Move,
    PositionRef,
    Prospect,
    RulesRef,
    Void,
    WeightsRef,
    Word,
    lowest_bit,
)
from cython.cimports.libc.string import memcmp, memset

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
        return 0
    lower: Cards = beneath & (bit(card & ~3) - 1)
    if builds_on(rules, card, below):
        return _follower_cost(weights, beneath) if lower else 0
    if not lower:
        return weights.gap
    cost: Int = (
        weights.blocker
        + weights.suit_blocker * (lower & CLUBS << (card & 3) != 0)
        + weights.parent_blocker * (rules.parents[card] & beneath != 0)
        + weights.king_blocker * (rank(card) == KING)
        + weights.blocker_rank * rank(card)
        + weights.buried_low * (KING - rank(lowest_bit(lower)))
    )
    while lower:
        cost += weights.buried_lower
        lower &= lower - 1
    return cost


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _holding_back(rules: RulesRef, card: Int) -> Cards:
    """The cards that go home before this one does by itself."""
    lower: Cards = bit(card & ~3) - 1
    own_suit: Cards = CLUBS << (card & 3)
    if not rules.alternating or rank(card) < 2:
        return lower & own_suit
    # The other suit of its colour may be a rank behind.
    return lower & (own_suit | lower >> 4 | children(rules, bit(card)))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _prepare_column(
    evaluator: EvaluatorRef, rules: RulesRef, start: PositionRef, column: Int
) -> Void:
    weights: WeightsRef = cython.address(evaluator.weights)
    cards = cython.declare(CardList)
    card: Int = start.top[column]
    row: Int
    for row in range(start.size[column], 0, -1):
        cards[row] = card
        card = start.under[card]

    beneath: Cards = 0
    kept_cost: Int = 0
    prospect: Prospect = Prospect(0, 0, 0)
    for row in range(1, start.size[column] + 1):
        card = cards[row]
        evaluator.column[card], evaluator.row[card] = column, row
        kept_cost += _card_cost(rules, weights, card, start.under[card], beneath)
        if not builds_on(rules, card, start.under[card]):
            prospect.next_out = bit(card) if beneath & _holding_back(rules, card) else 0
            prospect.stuck |= prospect.next_out
            prospect.vacant |= beneath & bit(start.under[card])
            kept_cost += weights.stuck * (prospect.next_out != 0)
        evaluator.prospects[column][row] = prospect
        beneath |= bit(card)
        each: Int = (rank(lowest_bit(beneath)) < rank(card)) * _follower_cost(weights, beneath)
        built: Int
        for built in range(KING + 1):
            evaluator.column_cost[column][row][built] = kept_cost + built * each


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
def _column_cost(evaluator: EvaluatorRef, position: PositionRef, column: Word) -> Int:
    kept: Word = position.kept[column]
    return evaluator.column_cost[column][kept][position.size[column] - kept]


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def appraise(
    evaluator: EvaluatorRef, rules: RulesRef, position: PositionRef, appraisal: AppraisalRef
) -> Void:
    weights: WeightsRef = cython.address(evaluator.weights)
    memset(appraisal, 0, cython.sizeof(Appraisal))
    cost: Int = 0
    column: Int
    for column in range(rules.columns):
        cost += _column_cost(evaluator, position, column)
    home: Int = 0
    lowest: Int = KING + 1
    suit: Int
    for suit in range(4):
        home += position.heights[suit]
        lowest = min(lowest, position.heights[suit])
        card: Int = next_home(position, suit)
        column = evaluator.column[card]
        # A card that has moved is in a run, where nothing lies on it that needs digging out.
        is_kept: Int = evaluator.row[card] <= position.kept[column]
        row: Int = evaluator.row[card] * is_kept
        cost += weights.cover * is_kept * (position.size[column] - row)
        appraisal.cover[column] += weights.cover * is_kept
        appraisal.wanted_row[column] = max(appraisal.wanted_row[column], row)
    appraisal.cost = cost + weights.spread * (home - 4 * lowest) - weights.card * home


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _room_cost(evaluator: EvaluatorRef, rules: RulesRef, position: PositionRef) -> Int:
    fitting: Cards = children(rules, position.exposed)
    cell_fits: Int = fitting & position.in_cells != 0
    top_fits: Int = fitting & position.exposed != 0
    return (
        evaluator.room_cost[position.free_cells][position.empty_columns]
        + evaluator.weights.floor_rank * position.floor_ranks
        + evaluator.weights.move * position.moves
        - evaluator.weights.cell_fits * cell_fits
        - evaluator.weights.top_fits * top_fits
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def evaluate(evaluator: EvaluatorRef, rules: RulesRef, position: PositionRef) -> Int:
    appraisal = cython.declare(Appraisal)
    appraise(evaluator, rules, position, cython.address(appraisal))
    return appraisal.cost + _room_cost(evaluator, rules, position)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def evaluate_move(
    evaluator: EvaluatorRef,
    rules: RulesRef,
    before: PositionRef,
    appraisal: AppraisalRef,
    move: Move,
    after: PositionRef,
) -> Int:
    """What `evaluate` gives for `after`. Most moves change the costs of two columns at most."""
    if rules.tidy or memcmp(before.heights, after.heights, 4):
        return evaluate(evaluator, rules, after)
    cost: Int = appraisal.cost
    if move.source != CELL:
        if after.size[move.source] < appraisal.wanted_row[move.source]:
            return evaluate(evaluator, rules, after)
        cost += _column_cost(evaluator, after, move.source)
        cost -= _column_cost(evaluator, before, move.source)
        cost -= appraisal.cover[move.source] * move.count
    if move.target != CELL:
        cost += _column_cost(evaluator, after, move.target)
        cost -= _column_cost(evaluator, before, move.target)
        cost += appraisal.cover[move.target] * move.count
    return cost + _room_cost(evaluator, rules, after)
