"""What the searches weigh in a position."""

from array import array
from typing import NamedTuple


class Weights(NamedTuple):
    """Costs, on a scale where one more move to make is about 100.

    A blocker lies above a lower card of its column, and not in a run. A follower lies above a
    lower card too, but continues a run. The defaults are a casual player's rules of thumb.
    """

    #: Each move made so far.
    move: int = 0
    #: Each card that is not home.
    card: int = 30
    blocker: int = 60
    #: More for a blocker above a lower card of its suit, above a card that it goes on, or a King.
    suit_blocker: int = 20
    parent_blocker: int = 0
    king_blocker: int = 0
    #: More for each rank of a blocker.
    blocker_rank: int = 0
    #: More for each rank by which the lowest card beneath a blocker falls short of a King.
    buried_low: int = 4
    #: More for each lower card beneath a blocker.
    buried_lower: int = 0
    follower: int = 10
    #: As `buried_low`, for a follower.
    follower_low: int = 2
    #: A card that blocks nothing but does not continue a run.
    gap: int = 20
    #: Each rank by which a column's first card falls short of a King.
    floor_rank: int = 3
    #: Each cell in use, and more when all are.
    cell: int = 70
    last_cell: int = 10
    #: Each column in use, and more when all are.
    column: int = 80
    last_column: int = 0
    #: No place to put a card down, and at most one.
    no_room: int = 30
    little_room: int = 10
    #: Each card on top of one that a foundation takes next.
    cover: int = 15
    #: Each card by which a foundation is ahead of the lowest.
    spread: int = 5
    #: Taken off when a card in a cell, or the last card of a column, goes on a column.
    cell_fits: int = 20
    top_fits: int = 10
    #: Each position already tried that has dug equally deep into every column.
    crowd: int = 0
    #: Each card that leads a run and lies above one that must go home before it: a stuck card.
    stuck: int = 0
    # Only beams weigh the rest.
    #: More for a stuck card when all that it goes on are built on, or have left the columns.
    stranded: int = 0
    #: Taken off for each stuck card that goes on a column now, and more if it can move next.
    stuck_fits: int = 0
    next_fits: int = 0
    #: Each card of its suit that must go home before a card in a cell.
    cell_wait: int = 0

    def packed(self) -> bytes:
        return array("i", self).tobytes()
