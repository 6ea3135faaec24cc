"""The course of a game: the position after each action, and which of them were not taken back."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell_engine import Board, Game


class Visit(NamedTuple):
    seq: int
    action: str | None
    moves: int
    board: Board
    #: How many undos lead back to the opening position.
    depth: int


def follow(start: Board, actions: Sequence[str]) -> list[Visit]:
    game = Game(start)
    visits = [Visit(0, None, 0, game.board, 0)]
    for seq, action in enumerate(actions, 1):
        written = game.act(action)
        visits.append(Visit(seq, written, game.moves, game.board, len(game.history)))
    return visits


def standing(visits: list[Visit]) -> list[Visit]:
    """The visits to the positions of the final line. Between two, moves were taken back."""
    kept = [visits[-1]]
    for visit in reversed(visits[:-1]):
        if visit.depth <= kept[-1].depth:
            kept.append(visit)
    return kept[::-1]
