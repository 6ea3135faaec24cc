"""Recognising a puzzle in a pasted position, with piles moved or suits swapped. No I/O."""

from itertools import permutations
from typing import TypeAlias

from freecell_engine import Board
from freecell_engine.cards import Card

#: A card's rank, counted from the foundations' first, and its suit.
_Card: TypeAlias = tuple[int, int]

#: A move changes what one card lies on, so most cards lie as they did some moves before.
_SHARE_IN_PLACE = 0.7


def gives_away(position: Board, start: Board, reached: Board) -> bool:
    """Whether a solution of `position` would solve a puzzle, from its start or as `reached`."""
    return is_from(position, start) or is_from(position, reached) or is_from(start, position)


def is_from(position: Board, puzzle: Board) -> bool:
    """Whether `position` is the puzzle's start, or was reached from it in a few moves.

    Runs look alike in any game, so half of the cards outside runs must match too.
    """
    ours, theirs = _what_cards_lie_on(position), _what_cards_lie_on(puzzle)
    unbuilt = {card for card, below in ours.items() if below and below[0] != card[0] + 1}
    for suits in permutations(range(4)):
        in_place = {
            card
            for card, below in ours.items()
            if theirs.get((card[0], suits[card[1]]), ()) == (below and (below[0], suits[below[1]]))
        }
        if len(in_place) >= _SHARE_IN_PLACE * len(ours) and (
            2 * len(in_place & unbuilt) >= len(unbuilt) > 0
        ):
            return True
    return False


def _what_cards_lie_on(board: Board) -> dict[_Card, _Card | None]:
    def numbered(card: Card) -> _Card:
        return board.ranking.height[card], board.ranking.foundation[card]

    piles = [*board.columns, *((card,) for card in board.cells if card)]
    return {
        numbered(card): numbered(pile[row - 1]) if row else None
        for pile in piles
        for row, card in enumerate(pile)
    }
