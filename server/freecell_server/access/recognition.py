"""Knowing a deal again in a position, however far it was played. No I/O.

No move puts a card on another unless its rank is the next below. So any other two cards that lie
on each other have lain so since the deal, and such pairs are a deal's fingerprint. Moving columns
or swapping suits does not hide it.
"""

from enum import IntEnum
from itertools import combinations, pairwise, permutations
from math import comb

from freecell_engine import Board
from freecell_engine.cards import RANKS, SUITS

_SUIT_SWAPS = [str.maketrans(SUITS, "".join(suits)) for suits in permutations(SUITS)]
#: The chance that two given cards lie on each other in a given deal.
_PAIR_CHANCE = 44 / (52 * 51)
_NEGLIGIBLE_CHANCE = 1e-5


class Likeness(IntEnum):
    NONE = 0
    #: Every pair fits, but so few are left that chance could have done it.
    POSSIBLE = 1
    SURE = 2


class Fingerprint:
    def __init__(self, position: Board) -> None:
        pairs = _dealt_pairs(position)
        self._size = len(pairs)
        text = " ".join(pairs)
        self._disguises = [frozenset(text.translate(swap).split()) for swap in _SUIT_SWAPS]

    def likeness(self, start: Board) -> Likeness:
        """Whether this position came from the deal `start`."""
        pairs = _dealt_pairs(start)
        shared = max(len(pairs & disguise) for disguise in self._disguises)
        by_chance = len(_SUIT_SWAPS) * comb(self._size, shared) * _PAIR_CHANCE**shared
        if by_chance < _NEGLIGIBLE_CHANCE:
            return Likeness.SURE
        return Likeness.POSSIBLE if shared == self._size else Likeness.NONE


def marks(position: Board) -> set[str]:
    """Keys for finding a deal in an index: the two buried cards of every three columns.

    A position shares one with its deal until all but two of the columns have been dug out.
    """
    feet = sorted(
        (column[0] + column[1] for column in position.columns if len(column) > 1),
        key=lambda foot: foot[::2],
    )
    return {_with_suits_renamed("".join(three)) for three in combinations(feet, 3)}


def _with_suits_renamed(cards: str) -> str:
    """Suits are named in the order that they first appear."""
    seen = "".join(dict.fromkeys(cards[1::2]))
    return cards.translate(str.maketrans(seen, SUITS[: len(seen)]))


def _dealt_pairs(board: Board) -> set[str]:
    return {
        below + above
        for column in board.columns
        for below, above in pairwise(column)
        if above[0] != RANKS[RANKS.index(below[0]) - 1]
    }
