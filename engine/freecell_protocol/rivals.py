"""The server's eight rivals, and Race now."""

from typing import Literal

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Id, Key, VariantKey
from freecell_protocol.races import RaceSnapshot, Strength
from freecell_words import Text


class RaceNow(Request[RaceSnapshot]):
    """Count down an unrated race: against one rival, or recordings and rivals near one's pace."""

    type: Literal["race.now"] = "race.now"
    variant: VariantKey = "freecell"
    strength: Strength | None = None
    key: Key | None = None


class Rival(Model):
    strength: int
    player: str
    name: str
    emblem: str
    manner: str
    manner_text: Text
    #: About how long its wins take.
    usual_ms: int
    #: How often the player was placed ahead of it, and behind.
    ahead: int
    behind: int
    #: Whether the player has come ahead of it by a win.
    beaten: bool


class Rivals(Message):
    """The server's eight rivals, from the weakest, with a player's record against each."""

    type: Literal["rivals"] = "rivals"
    rivals: list[Rival]


class GetRivals(Request[Rivals]):
    """List the rivals, with one's own record in a game, or that of `player`."""

    type: Literal["rivals"] = "rivals"
    variant: VariantKey = "freecell"
    player: Id | None = None
