"""A position: where each of the 52 cards lies."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from freecell_engine.cards import DECK, RANKS, SUITS, Card
from freecell_engine.errors import InvalidBoard
from freecell_engine.ranking import Ranking, ranking_for
from freecell_engine.variants import Variant, find_variant
from freecell_engine.wording import counted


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
        raise InvalidBoard(f"{game.name} has {game.columns} columns, not {len(columns)}")
    if len(cells) > cell_count:
        raise InvalidBoard(f"{game.name} has {counted(cell_count, 'cell')}, not {len(cells)}")
    tops = {suit: top for suit, top in (foundations or {}).items() if top is not None}
    in_play = [card for column in columns for card in column]
    in_play += [card for card in cells if card is not None]
    for card in [*in_play, *tops.values()]:
        if card not in DECK:
            raise InvalidBoard(f"{card!r} is not a card")
    for suit, top in tops.items():
        if top[1] != suit:
            raise InvalidBoard(f"{top} cannot lie on the foundation of {suit!r}")

    ranking = ranking_for(game, _find_beak(in_play, tops) if game.has_beak else "A")
    heights = tuple(ranking.height[tops[suit]] + 1 if suit in tops else 0 for suit in SUITS)
    at_home = [card for card in DECK if ranking.height[card] < heights[ranking.foundation[card]]]
    _check_whole_deck(in_play + at_home)
    padded = (*cells, *[None] * (cell_count - len(cells)))
    return Board(ranking, tuple(map(tuple, columns)), padded, heights)


def _find_beak(in_play: list[Card], tops: dict[str, Card]) -> str:
    """Count back from each foundation's top by the cards of its suit that are out of play."""
    if not tops:
        raise InvalidBoard("A Penguin board needs its foundations, which show the beak's rank")
    votes = Counter(
        RANKS[(RANKS.index(top[0]) + 1 + sum(card[1] == suit for card in in_play)) % len(RANKS)]
        for suit, top in tops.items()
    )
    return votes.most_common(1)[0][0]


def _check_whole_deck(cards: list[Card]) -> None:
    counts = Counter(cards)
    faults = [
        f"{card} is there {'twice' if counts[card] == 2 else f'{counts[card]} times'}"
        for card in DECK
        if counts[card] > 1
    ]
    if missing := [card for card in DECK if card not in counts]:
        faults.append(f"{', '.join(missing)} {'is' if len(missing) == 1 else 'are'} missing")
    if faults:
        raise InvalidBoard(" and ".join(faults))
