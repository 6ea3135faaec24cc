"""The deal of the day."""

from typing import Literal

from freecell_protocol.base import Message, Request
from freecell_protocol.fields import Day, VariantKey


class Daily(Message):
    """A day's deal, and where the player stands with it."""

    type: Literal["daily"] = "daily"
    variant: str
    day: str
    #: When the next day begins.
    ends_ms: int
    #: When unfinished attempts expire and the spoiler lock lifts.
    closes_ms: int
    #: Null until the day has closed, and for a day on which no deal was drawn.
    deal: int | None
    #: From 1 (easy) to 5. It follows the weekday. Null for a past day that had no deal.
    grade: int | None
    #: open (not begun), playing (ranked and under way) or over.
    attempt: str
    #: The game that was the player's ranked attempt.
    game: str | None


class GetDaily(Request[Daily]):
    """Describe today's daily or a past one. Shows no cards and starts no clock."""

    type: Literal["daily"] = "daily"
    variant: VariantKey = "freecell"
    day: Day | None = None
