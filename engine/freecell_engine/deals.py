"""Numbered deals, the same as in Microsoft FreeCell and FreeCell Pro."""

from freecell_engine.board import Board
from freecell_engine.cards import DECK, SUITS, Card
from freecell_engine.errors import InvalidBoard
from freecell_engine.ranking import ranking_for
from freecell_engine.variants import find_variant
from freecell_words import Phrase

_OUT_OF_RANGE = Phrase("deal.out_of_range", "Deals are numbered from 1 to {last}")

MAX_DEAL = 2**33 - 1


def shuffle(number: int) -> list[Card]:
    """The deck in the order in which deal `number` lays it out."""
    if not 1 <= number <= MAX_DEAL:
        raise InvalidBoard(_OUT_OF_RANGE(last=MAX_DEAL))
    deck = list(DECK)
    drawn = []
    state = number % 2**32
    for left in range(len(deck), 0, -1):
        state = (214013 * state + 2531011) & 0xFFFFFFFF
        draw = state >> 16
        if number < 2**31:
            draw &= 0x7FFF
        elif number < 2**32:
            draw |= 0x8000
        else:
            draw += 1
        place = draw % left
        drawn.append(deck[place])
        deck[place] = deck[left - 1]
    return drawn


def deal(number: int, variant: str = "freecell", cells: int | None = None) -> Board:
    """The deal as dealt, before any automatic move. FreeCell may have fewer `cells`."""
    game = find_variant(variant)
    cards = shuffle(number)
    base, heights = "A", (0,) * len(SUITS)
    if game.has_beak:
        beak = cards[0]
        base, heights = beak[0], tuple(int(suit != beak[1]) for suit in SUITS)
        cards = [beak, *(card for card in cards if card[0] != base)]
    in_columns = len(cards) - game.dealt_to_cells
    columns = tuple(
        tuple(cards[first : in_columns : game.columns]) for first in range(game.columns)
    )
    held = (*cards[in_columns:], *[None] * (game.cell_count(cells) - game.dealt_to_cells))
    return Board(ranking_for(game, base), columns, held, heights)
