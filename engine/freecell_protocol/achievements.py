"""What adds up over a player's games: the classic deals, and medals."""

from typing import Annotated, Literal

from pydantic import Field

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Name, VariantKey
from freecell_words import Text

CLASSIC_DEALS = 32_000


class Stretch(Model):
    """A hundred deals in a row."""

    first: int
    #: A character for each: w (won), h (won with help, a pause or offline), t (tried) or a dot.
    marks: str


class Journey(Message):
    """How far a player has come through the classic 32,000 deals."""

    type: Literal["journey"] = "journey"
    won: int
    helped: int
    tried: int
    #: The first deal beyond `after` that is still to be won, going round. Null once all are won.
    next: int | None
    #: Those in which a deal was tried. Empty unless `map` was asked for.
    stretches: list[Stretch]


class GetJourney(Request[Journey]):
    """Read a player's way through the classic deals; without a `name`, one's own."""

    type: Literal["journey"] = "journey"
    name: Name | None = None
    variant: VariantKey = "freecell"
    after: Annotated[int, Field(ge=0, le=CLASSIC_DEALS)] = 0
    map: bool = True


class Medal(Model):
    key: str
    title: Text
    #: What earns it.
    deed: Text
    #: Null until it is earned.
    earned_ms: int | None


class Medals(Message):
    """Every medal, earned or not."""

    type: Literal["medals"] = "medals"
    medals: list[Medal]


class GetMedals(Request[Medals]):
    """List a player's medals; without a `name`, one's own."""

    type: Literal["medals"] = "medals"
    name: Name | None = None
