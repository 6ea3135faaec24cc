"""Numbered deals, the same as in Microsoft FreeCell and FreeCell Pro."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter, mod
from struct import Struct
from typing import NamedTuple

from freecell_engine.board import Board
from freecell_engine.cards import DECK, SUITS, Card
from freecell_engine.errors import InvalidBoard
from freecell_engine.ranking import ranking_for
from freecell_engine.variants import Variant, find_variant
from freecell_words import Phrase

_OUT_OF_RANGE = Phrase("deal.out_of_range", "Deals are numbered from 1 to {last}")

MAX_DEAL = 2**33 - 1
_NONE_HOME: tuple[int, ...] = (0,) * len(SUITS)


def _after_draws(state: int) -> list[int]:
    """Microsoft's generator: its state after each of a deal's draws."""
    return [state := (214013 * state + 2531011) % 2**32 for _ in DECK]


def _packed(numbers: Iterable[int]) -> int:
    return int.from_bytes(_LANES.pack(*numbers), "little")


# Each state is the first times a factor plus an addend. With 64 bits of one long integer for each,
# a single multiplication gives all 52, several times as fast as a loop.
_LANES = Struct(f"<{len(DECK)}Q")
_ONES = _packed([1] * len(DECK))
_LOW_15, _LOW_16 = 0x7FFF * _ONES, 0xFFFF * _ONES
_ADDENDS = _packed(_after_draws(0))
_FACTORS = _packed(pow(214013, draws, 2**32) for draws in range(1, len(DECK) + 1))
_CARDS_LEFT = range(len(DECK), 0, -1)


def shuffle(number: int) -> list[Card]:
    """The deck in the order in which deal `number` lays it out."""
    if not 1 <= number <= MAX_DEAL:
        raise InvalidBoard(_OUT_OF_RANGE(last=MAX_DEAL))
    states = (_FACTORS * (number % 2**32) + _ADDENDS) >> 16
    if number < 2**31:
        draws = states & _LOW_15
    elif number < 2**32:
        draws = states & _LOW_16 | 0x8000 * _ONES
    else:
        draws = (states & _LOW_16) + _ONES
    deck = list(DECK)
    drawn = []
    places = map(mod, _LANES.unpack(draws.to_bytes(_LANES.size, "little")), _CARDS_LEFT)
    for place, last in zip(places, reversed(deck), strict=True):
        drawn.append(deck[place])
        deck[place] = last
    return drawn


def deal(number: int, variant: str = "freecell", cells: int | None = None) -> Board:
    """The deal as dealt, before any automatic move. FreeCell may have fewer `cells`."""
    game, to_columns, in_columns, empty_cells = _layout(variant, cells)
    cards = tuple(shuffle(number))
    base, heights = "A", _NONE_HOME
    if game.has_beak:
        beak = cards[0]
        base, heights = beak[0], tuple(int(suit != beak[1]) for suit in SUITS)
        cards = (beak, *(card for card in cards if card[0] != base))
    held = cards[in_columns:] + empty_cells
    return Board(ranking_for(game, base), to_columns(cards), held, heights)


class _Layout(NamedTuple):
    game: Variant
    #: Takes the cards in the order in which they are dealt.
    to_columns: Callable[[tuple[Card, ...]], tuple[tuple[Card, ...], ...]]
    in_columns: int
    empty_cells: tuple[None, ...]


@cache  # bounded: a game that does not exist raises
def _layout(variant: str, cells: int | None) -> _Layout:
    game = find_variant(variant)
    in_columns = len(DECK) - game.dealt_to_cells
    columns = (slice(first, in_columns, game.columns) for first in range(game.columns))
    empty_cells = (None,) * (game.cell_count(cells) - game.dealt_to_cells)
    return _Layout(game, itemgetter(*columns), in_columns, empty_cells)
