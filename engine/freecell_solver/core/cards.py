"""Cards as numbers, and sets of cards as bits."""

import cython
from cython.cimports.freecell_solver.core.layout import (
    CLUBS,
    EACH_BYTE,
    ONE,
    Cards,
    Flag,
    Int,
    RulesRef,
)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def bit(card: Int) -> Cards:
    return ONE << card


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def rank(card: Int) -> Int:
    return card >> 2


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _other_colour(cards: Cards) -> Cards:
    """For each card, the two of its rank in the other colour."""
    black: Cards = (cards | cards >> 3) & CLUBS
    red: Cards = (cards >> 1 | cards >> 2) & CLUBS
    return black * 0b0110 | red * 0b1001


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def children(rules: RulesRef, cards: Cards) -> Cards:
    """The cards that may be laid on any of these."""
    return (_other_colour(cards) if rules.alternating else cards) >> 4


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def builds_on(rules: RulesRef, card: Int, below: Int) -> Flag:
    return rules.parents[card] >> below & 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def count_cards(cards: Cards) -> Int:
    """Add up each rank's four bits, then pairs of ranks, and then all those sums at once."""
    ranks: Cards = (
        (cards & CLUBS) + (cards >> 1 & CLUBS) + (cards >> 2 & CLUBS) + (cards >> 3 & CLUBS)
    )
    return ((ranks + (ranks >> 4)) & EACH_BYTE * 15) * EACH_BYTE >> 56
