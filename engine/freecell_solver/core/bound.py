"""A number of moves that every win needs at least. docs/solver-internals.md proves it.

It is the fewest moves that win an easier game, which has two: lift a run out of its column for
good, or excuse a card from waiting for the other colour before it goes home. Stuck runs are
counted from a table, and only the deadlocks that remain between the others are searched.
"""

import cython
from cython.cimports.freecell_solver.core.layout import (
    CLUBS,
    DEADLOCK_BITS,
    DECK,
    HASH_FACTOR,
    MOST_DEADLOCKS,
    NONE,
    Bound,
    BoundRef,
    CardList,
    Cards,
    Flag,
    Int,
    Move,
    PositionRef,
    Relaxed,
    RelaxedRef,
    RulesRef,
    Stack,
    StackRef,
    SuitList,
    Void,
    Word,
    lowest_bit,
)
from cython.cimports.libc.string import memcmp, memcpy, memset

if not cython.compiled:
    from freecell_solver.core.cards import bit, builds_on, rank


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _lower_of_suit(card: Int, suit: Int) -> Cards:
    return (bit(card & ~3) - 1) & CLUBS << suit


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _awaited(rules: RulesRef, card: Int) -> Cards:
    """The cards of the other colour that this one's automatic move waits for."""
    if not rules.alternating or rank(card) < 2:
        return 0
    return _lower_of_suit(card, card & 3 ^ 1) | _lower_of_suit(card, card & 3 ^ 2)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _survey_column(bound: BoundRef, rules: RulesRef, start: PositionRef, column: Int) -> Void:
    cards = cython.declare(CardList)
    card: Int = start.top[column]
    above: Cards = 0
    row: Int
    for row in range(start.size[column], 0, -1):
        cards[row], bound.above[card] = card, above
        above |= bit(card)
        card = start.under[card]

    beneath: Cards = 0
    run: Cards = 0
    waiting: Cards = 0
    buries_own_suit: Flag = False
    earlier_runs: Stack = Stack(0, 0, 0)
    for row in range(1, start.size[column] + 1):
        card = cards[row]
        if not builds_on(rules, card, start.under[card]):
            earlier_runs = bound.stacks[column][row - 1]
            run, waiting, buries_own_suit = 0, 0, False
        run |= bit(card)
        buries_own_suit |= beneath & _lower_of_suit(card, card & 3) != 0
        if not waiting and beneath & _awaited(rules, card):
            waiting = bit(card)
        stack: StackRef = bound.stacks[column] + row
        stack[0] = earlier_runs
        if buries_own_suit or waiting:
            stack.stuck_runs += 1
            stack.excused |= 0 if buries_own_suit else waiting
        else:
            stack.resting |= run
        beneath |= bit(card)
        members: Cards = run
        while members:
            bound.run[lowest_bit(members)] = run
            members &= members - 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def survey(bound: BoundRef, rules: RulesRef, start: PositionRef) -> Void:
    """Work out the tables for a search from `start`."""
    memset(bound, 0, cython.sizeof(Bound))
    bound.alternating = rules.alternating
    column: Int
    for column in range(rules.columns):
        _survey_column(bound, rules, start, column)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _awaited_suit(bound: BoundRef, game: RelaxedRef, suit: Int) -> Int:
    """The suit that this one's next card waits for, if it does."""
    height: Int = game.heights[suit]
    if not bound.alternating or height < 2 or game.excused & bit(4 * height + suit):
        return NONE
    if game.heights[suit ^ 1] < height:
        return suit ^ 1
    return suit ^ 2 if game.heights[suit ^ 2] < height else NONE


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _send_all_home(bound: BoundRef, game: RelaxedRef) -> Void:
    suit: Int = 0
    idle_suits: Int = 0
    while game.resting and idle_suits < 4:
        card: Int = 4 * game.heights[suit] + suit
        if (
            card < DECK
            and not bound.above[card] & game.resting
            and _awaited_suit(bound, game, suit) == NONE
        ):
            game.heights[suit] += 1
            game.resting &= ~bit(card)
            idle_suits = 0
        else:
            suit = suit + 1 & 3
            idle_suits += 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _clears(bound: BoundRef, game: Relaxed, moves: Int) -> Flag:
    """Whether the easier game is won within `moves`."""
    _send_all_home(bound, cython.address(game))
    if not game.resting or not moves:
        return not game.resting
    # Each unfinished suit waits for another, so they form a circle, which some move must break.
    waits_for = cython.declare(SuitList)
    cover = cython.declare(SuitList)
    seen: Int = 0
    suit: Int = lowest_bit(game.resting) & 3
    while not seen >> suit & 1:
        seen |= 1 << suit
        covering: Cards = bound.above[4 * game.heights[suit] + suit] & game.resting
        if covering:
            cover[suit] = lowest_bit(covering)
            waits_for[suit] = cover[suit] & 3
        else:
            cover[suit] = NONE
            waits_for[suit] = _awaited_suit(bound, cython.address(game), suit)
        suit = waits_for[suit]
    first: Int = suit
    while True:
        freed: Relaxed = game
        if cover[suit] == NONE:
            freed.excused |= bit(4 * game.heights[suit] + suit)
        else:
            freed.resting &= ~bound.run[cover[suit]]
        if _clears(bound, freed, moves - 1):
            return True
        suit = waits_for[suit]
        if suit == first:
            return False


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _deadlocks(bound: BoundRef, game: RelaxedRef) -> Int:
    """How many moves the easier game takes. Few games occur, so the answers are remembered."""
    heights: Word = 0
    memcpy(cython.address(heights), game.heights, 4)
    mixed: Word = (game.resting * HASH_FACTOR + game.excused) * HASH_FACTOR + heights
    known: RelaxedRef = bound.remembered + (mixed * HASH_FACTOR >> 64 - DEADLOCK_BITS)
    if (
        known.resting != game.resting
        or known.excused != game.excused
        or memcmp(known.heights, game.heights, 4)
    ):
        known[0] = game[0]
        known.moves = 0
        _send_all_home(bound, game)
        while known.moves < MOST_DEADLOCKS and not _clears(bound, game[0], known.moves):
            known.moves += 1
    return known.moves


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def least_moves(bound: BoundRef, rules: RulesRef, position: PositionRef, enough: Int) -> Int:
    """The bound, or some part of it that is already more than `enough`."""
    game = cython.declare(Relaxed)
    game.resting, game.excused = 0, 0
    stuck_runs: Int = 0
    column: Int
    for column in range(rules.columns):
        stack: StackRef = bound.stacks[column] + position.kept[column]
        game.resting |= stack.resting
        game.excused |= stack.excused
        stuck_runs += stack.stuck_runs
    if stuck_runs > enough:
        return stuck_runs
    memcpy(game.heights, position.heights, 4)
    return stuck_runs + _deadlocks(bound, cython.address(game))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def lifts_kept_card(position: PositionRef, move: Move) -> Flag:
    """For a move out of a column."""
    return position.size[move.source] - move.count < position.kept[move.source]


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def frees_stuck_run(bound: BoundRef, position: PositionRef, move: Move) -> Flag:
    """For a move that lifts a kept card."""
    stacks: StackRef = bound.stacks[move.source]
    return (
        stacks[position.size[move.source] - move.count].stuck_runs
        < stacks[position.kept[move.source]].stuck_runs
    )
