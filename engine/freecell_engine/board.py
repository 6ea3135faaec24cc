"""A position: where each of the 52 cards lies."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from freecell_engine.cards import DECK, RANKS, SUITS, Card
from freecell_engine.errors import InvalidBoard
from freecell_engine.ranking import Ranking, ranking_for
from freecell_engine.variants import Variant, find_variant
from freecell_words import Phrase

WRONG_COLUMNS = Phrase("board.columns", "{game} has {columns} columns, not {given}")
WRONG_CELLS = Phrase(
    "board.cells",
    "{game} has {count} cell, not {given}",
    plural="{game} has {count} cells, not {given}",
)
_NOT_A_CARD = Phrase("board.not_a_card", "{word} is not a card")
_WRONG_FOUNDATION = Phrase(
    "board.wrong_foundation", "{card} cannot lie on the foundation of {suit}"
)
_NO_BEAK = Phrase(
    "board.no_beak", "A Penguin board needs its foundations, which show the beak's rank"
)
_TWICE = Phrase("board.card_twice", "{card} is there twice")
_REPEATED = Phrase(
    "board.card_repeated", "{card} is there {count} time", plural="{card} is there {count} times"
)
_MISSING = Phrase("board.cards_missing", "{cards} is missing", plural="{cards} are missing")
_FAULTS = Phrase("board.not_a_deck", "{faults}")


class Board(NamedTuple):
    """An immutable position. Get one from `deal`, `make_board` or a `Game`."""

    ranking: Ranking
    #: Buried card first.
    columns: tuple[tuple[Card, ...], ...]
    #: One for each cell that this game is played with.
    cells: tuple[Card | None, ...]
    #: How many cards each foundation holds, in the order C, D, H, S.
    heights: tuple[int, ...]

    @property
    def variant(self) -> Variant:
        return self.ranking.variant

    @property
    def game_name(self) -> str:
        """What is being played: "Penguin", "FreeCell with 2 cells"."""
        return self.variant.name_with(len(self.cells))

    @property
    def base(self) -> str:
        """The rank that foundations start from: the Ace, or Penguin's beak."""
        return self.ranking.base

    @property
    def foundations(self) -> dict[str, Card | None]:
        """The top card of each suit's foundation."""
        return {
            suit: self.ranking.ranks[height - 1] + suit if height else None
            for suit, height in zip(SUITS, self.heights, strict=True)
        }

    @property
    def home(self) -> int:
        return sum(self.heights)

    @property
    def won(self) -> bool:
        return sum(self.heights) == len(DECK)


def make_board(
    variant: str,
    columns: Sequence[Sequence[Card]],
    cells: Sequence[Card | None] = (),
    foundations: Mapping[str, Card | None] | None = None,
    cell_count: int | None = None,
) -> Board:
    """Check a layout and make it a position. Foundations are given by their top cards.

    Empty cells are added, up to `cell_count` or else the game's usual number.
    """
    game = find_variant(variant)
    cell_count = game.cell_count(cell_count)
    if len(columns) != game.columns:
        raise InvalidBoard(WRONG_COLUMNS(game=game.title, columns=game.columns, given=len(columns)))
    if len(cells) > cell_count:
        raise InvalidBoard(WRONG_CELLS(game=game.title, count=cell_count, given=len(cells)))
    tops = {suit: top for suit, top in (foundations or {}).items() if top is not None}
    in_play = [card for column in columns for card in column]
    in_play += [card for card in cells if card is not None]
    for card in [*in_play, *tops.values()]:
        if card not in DECK:
            raise InvalidBoard(_NOT_A_CARD(word=repr(card[:20])))
    for suit, top in tops.items():
        if top[1] != suit:
            raise InvalidBoard(_WRONG_FOUNDATION(card=top, suit=repr(suit[:20])))

    ranking = ranking_for(game, _find_beak(in_play, tops) if game.has_beak else "A")
    heights = tuple(ranking.height[tops[suit]] + 1 if suit in tops else 0 for suit in SUITS)
    at_home = [card for card in DECK if ranking.height[card] < heights[ranking.foundation[card]]]
    _check_whole_deck(in_play + at_home)
    padded = (*cells, *[None] * (cell_count - len(cells)))
    return Board(ranking, tuple(map(tuple, columns)), padded, heights)


def _find_beak(in_play: list[Card], tops: dict[str, Card]) -> str:
    """Count back from each foundation's top by the cards of its suit that are out of play."""
    if not tops:
        raise InvalidBoard(_NO_BEAK())
    votes = Counter(
        RANKS[(RANKS.index(top[0]) + 1 + sum(card[1] == suit for card in in_play)) % len(RANKS)]
        for suit, top in tops.items()
    )
    return votes.most_common(1)[0][0]


def _check_whole_deck(cards: list[Card]) -> None:
    counts = Counter(cards)
    faults = [
        _TWICE(card=card) if counts[card] == 2 else _REPEATED(card=card, count=counts[card])
        for card in DECK
        if counts[card] > 1
    ]
    if missing := [card for card in DECK if card not in counts]:
        faults.append(_MISSING(cards=", ".join(missing), count=len(missing)))
    if faults:
        raise InvalidBoard(_FAULTS(faults=faults))
