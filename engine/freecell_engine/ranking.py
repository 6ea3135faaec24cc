"""How cards relate to each other in one game, worked out once and then looked up."""

from functools import cache

from freecell_engine.cards import DECK, RANKS, SUITS, Card, is_red
from freecell_engine.variants import Variant


class Ranking:
    """The order of the cards for a variant whose foundations start from the rank `base`."""

    def __init__(self, variant: Variant, base: str) -> None:
        self.variant = variant
        self.base = base
        start = RANKS.index(base)
        #: The ranks in the order in which they go home.
        self.ranks = RANKS[start:] + RANKS[:start]
        #: How many cards lie under a card on its foundation.
        self.height = {card: self.ranks.index(card[0]) for card in DECK}
        self.foundation = {card: SUITS.index(card[1]) for card in DECK}
        #: For each foundation, its cards in order, and then None for when it is full.
        self.home_order = [
            (*sorted((card for card in DECK if card[1] == suit), key=self.height.__getitem__), None)
            for suit in SUITS
        ]
        #: The cards on which a card may be laid in a column.
        self.goes_on = {
            card: frozenset(below for below in DECK if self._builds(card, below)) for card in DECK
        }

    def __reduce__(self) -> tuple[object, tuple[Variant, str]]:
        # Boards compare their rankings by identity, which must survive pickling.
        return ranking_for, (self.variant, self.base)

    def __repr__(self) -> str:
        return f"Ranking({self.variant.key!r}, {self.base!r})"

    def _builds(self, card: Card, below: Card) -> bool:
        if self.height[below] != self.height[card] + 1:
            return False
        if self.variant.builds == "suit":
            return card[1] == below[1]
        return is_red(card) != is_red(below)


@cache
def ranking_for(variant: Variant, base: str, /) -> Ranking:
    return Ranking(variant, base)
