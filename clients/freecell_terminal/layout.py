"""Where each pile lies on a table of a given size, in character cells."""

from dataclasses import dataclass

from freecell_engine import Board, Card
from freecell_engine.cards import SUITS
from freecell_engine.moves import pile_at
from freecell_engine.notation import CELL_NAMES, COLUMN_NAMES, HOME

_WIDEST_CARD = 7
_CARD_HEIGHT = 3
#: Whole cards give way to single rows only once a column outgrows this, so play rarely shifts.
_USUAL_LONGEST = 13
#: Two rows of labels, and a row of cells and foundations.
_LEAST_ABOVE = 3


@dataclass(frozen=True, slots=True)
class Place:
    pile: str
    x: int
    y: int
    #: Buried card first; for a foundation, its top card.
    cards: tuple[Card, ...]
    #: The rows that it may fill.
    room: int
    suit: str = ""

    @property
    def folded(self) -> int:
        """How many buried cards share the first row, because the window is too short."""
        return len(self.cards) - self.room + 1 if len(self.cards) > self.room else 0

    def row_of(self, index: int) -> int:
        return self.y + max(index - max(self.folded - 1, 0), 0)

    @property
    def last_height(self) -> int:
        """The rows of the one card that shows whole, or of the empty place."""
        return min(_CARD_HEIGHT, self.y + self.room - self.row_of(len(self.cards) - 1))


@dataclass(frozen=True, slots=True)
class Layout:
    card_width: int
    places: tuple[Place, ...]

    def at(self, x: int, y: int) -> tuple[str, Card | None] | None:
        """The pile at a point, its label and the felt below it included, and the card there."""
        for place in self.places:
            if place.x <= x <= place.x + self.card_width and -1 <= y - place.y < place.room:
                rows = [card for at, card in enumerate(place.cards) if place.row_of(at) <= y]
                return place.pile, rows[-1] if rows else None
        return None


def lay_out(board: Board, width: int, height: int) -> Layout:
    columns, cells = len(board.columns), len(board.cells)
    slots = max(columns, cells + len(SUITS))
    pitch = max(min((width - 1) // slots, _WIDEST_CARD + 2), 3)
    card_width = min(pitch - 1, _WIDEST_CARD)
    # A row that fills every slot still shows where the cells end.
    span = min(slots * pitch + (2 if cells + len(SUITS) > columns else 0), max(width, slots * 3))
    left = max(width - span + pitch - card_width, 0) // 2
    last = left + span - pitch

    spare = height - _LEAST_ABOVE - max(_USUAL_LONGEST, *map(len, board.columns))
    top_height = min(max(spare, 1), _CARD_HEIGHT)
    columns_y = _LEAST_ABOVE + min(max(spare, 0), _CARD_HEIGHT)
    step = min((last - left) // (columns - 1), card_width + 3)
    indent = (last - left - step * (columns - 1)) // 2

    places = [
        Place(name, left + at * pitch, 1, pile_at(board, name), top_height)
        for at, name in enumerate(CELL_NAMES[:cells])
    ]
    for back, (suit, top) in enumerate(reversed(board.foundations.items())):
        places.append(Place(HOME, last - back * pitch, 1, (top,) if top else (), top_height, suit))
    for at, cards in enumerate(board.columns):
        x, room = left + indent + at * step, max(height - columns_y, 2)
        places.append(Place(COLUMN_NAMES[at], x, columns_y, cards, room))
    return Layout(card_width, tuple(sorted(places, key=lambda place: (place.y, place.x))))
