"""Knowing a deal again in a pasted position. No I/O."""

from itertools import pairwise, permutations

from freecell_engine import Board
from freecell_engine.cards import SUITS

#: Unrelated deals share under one pair on average, and this many about once in a million.
_TELLING_PAIRS = 9


class Fingerprint:
    """Which cards lie on which. Moving columns or swapping suits does not change it."""

    def __init__(self, position: Board) -> None:
        pairs = " ".join(_pairs(position))
        self._disguises = [
            frozenset(pairs.translate(str.maketrans(SUITS, "".join(suits))).split())
            for suits in permutations(SUITS)
        ]

    def matches(self, other: Board) -> bool:
        pairs = _pairs(other)
        return any(len(pairs & disguise) >= _TELLING_PAIRS for disguise in self._disguises)


def _pairs(board: Board) -> set[str]:
    return {below + above for column in board.columns for below, above in pairwise(column)}
