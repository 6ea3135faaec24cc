"""Making puzzles from the ends of games.

Each comes from a shuffle of its own, which no deal number gives. So none is from anybody's game or
a secret deal, and none gives another away.
"""

import math
import random
import time
from collections.abc import Iterator

from freecell_engine import Board, Game, deal
from freecell_engine.cards import DECK
from freecell_engine.moves import pile_at
from freecell_engine.notation import HOME
from freecell_solver._core import Prover
from freecell_solver.puzzles.appraising import JUDGING_POSITIONS, Puzzle, appraise
from freecell_solver.results import MEBIBYTE, Budget
from freecell_solver.solving import solve

#: A shuffle that needs more is passed over.
_BUDGET = Budget(positions=1000)
#: With fewer cards left, a position looks like a game that is over.
_LEAST_CARDS = 14
#: A puzzle that is rated lower is for beginners, and may be solved by the obvious moves.
BEGINNERS_RATING = 750
#: A good puzzle's typical rating, as a straight line in its number of moves.
_RATING_OF_NO_MOVES, _RATING_OF_A_MOVE = 500, 135
#: After this long, `compose_near` settles for the nearest puzzle so far.
_SEARCH_SECONDS = 0.04


def compose(variant: str, moves: int, chance: random.Random) -> Iterator[Puzzle]:
    """Good puzzles of `moves` moves, without end."""
    prover = Prover(MEBIBYTE)
    while True:
        if puzzle := _from_one_shuffle(prover, variant, moves, chance):
            yield puzzle


def compose_with_moves(variant: str, moves: int) -> Puzzle:
    """From three moves on, it is never one that the obvious moves solve."""
    puzzles = compose(variant, moves, random.Random())
    return next(puzzle for puzzle in puzzles if puzzle.traps or moves == 2)


def compose_near(variant: str, rating: int, within: int, *, trap: bool) -> list[Puzzle]:
    """Puzzles with a trap or without, the nearest to `rating` first."""
    moves = min(max(round((rating - _RATING_OF_NO_MOVES) / _RATING_OF_A_MOVE), 2 + trap), 14)
    prover, chance = Prover(MEBIBYTE), random.Random()
    hurry_at = time.monotonic() + _SEARCH_SECONDS
    made: list[Puzzle] = []
    while True:
        in_hurry = time.monotonic() > hurry_at
        if made and (in_hurry or abs(made[-1].rating - rating) <= within):
            return sorted(made, key=lambda puzzle: abs(puzzle.rating - rating))
        if in_hurry and trap:  # the shortest puzzles seldom have one
            moves = max(moves, 4)
        puzzle = _from_one_shuffle(prover, variant, moves, chance)
        if puzzle and bool(puzzle.traps) == trap:
            made.append(puzzle)


def _from_one_shuffle(
    prover: Prover, variant: str, moves: int, chance: random.Random
) -> Puzzle | None:
    boards = _positions_of(prover, _shuffled(variant, chance), moves)
    puzzles = (appraise(board, moves) for board in boards)
    return next((puzzle for puzzle in puzzles if puzzle and is_good(puzzle)), None)


def is_good(puzzle: Puzzle) -> bool:
    """Whether few first moves are right, and an obvious move fails where there is time to think."""
    if len(DECK) - puzzle.board.home < _LEAST_CARDS:
        return False
    if puzzle.right_first_moves > min(3, puzzle.first_moves // 3):
        return False
    if puzzle.rating < BEGINNERS_RATING:
        return True
    has_early_trap = bool(puzzle.traps) and puzzle.traps[0] < (len(puzzle.line) + 1) // 2
    return has_early_trap and not _is_dull(puzzle)


def _is_dull(puzzle: Puzzle) -> bool:
    """Its first move gives away a third of the cards, or it only digs and never builds."""
    boards = Game(puzzle.board, puzzle.line).history
    if 3 * (boards[1].home - boards[0].home) > len(DECK) - boards[0].home:
        return True
    return not any(
        move[1] == HOME or pile_at(board, move[1])
        for board, move in zip(boards[:-1], puzzle.line, strict=False)
    )


def _shuffled(variant: str, chance: random.Random) -> Board:
    """A deal whose cards are shuffled afresh, except for Penguin's beak."""
    board = deal(chance.randint(1, 1000), variant)
    fixed = board.columns[0][0] if board.variant.has_beak else None
    cards = [card for pile in (*board.columns, board.cells) for card in pile if card]
    cards = [card for card in cards if card != fixed]
    swapped = dict(zip(cards, chance.sample(cards, len(cards)), strict=True))
    return board._replace(
        columns=tuple(tuple(swapped.get(card, card) for card in pile) for pile in board.columns),
        cells=tuple(card and swapped[card] for card in board.cells),
    )


def _positions_of(prover: Prover, start: Board, moves: int) -> Iterator[Board]:
    """The positions on the way to a win from which the fewest moves are exactly `moves`.

    The first win that a search finds wanders as a person's does, so its positions look played.
    """
    line = solve(start, _BUDGET).moves or ()
    for board in reversed(Game(start, line).history[: max(len(line) - moves + 1, 0)]):
        prover.load(board)
        limit = prover.positions + JUDGING_POSITIONS
        shorter = prover.wins_within(moves - 1, limit, math.inf)
        if shorter:
            continue
        if shorter is None or not prover.wins_within(moves, limit, math.inf):
            return
        yield board
