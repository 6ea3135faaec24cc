"""The emblem and colour that stand beside a player's name."""

from typing import Annotated, Literal

from pydantic import Field

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Name
from freecell_protocol.session import Ok

Shape = Literal[
    "spade", "heart", "diamond", "club", "star", "moon",
    "sun", "bolt", "crown", "leaf", "drop", "flag",
]  # fmt: skip
Colour = Literal["red", "orange", "gold", "green", "teal", "blue", "violet", "pink"]


class Emblem(Model):
    name: str
    shape: str
    colour: str


class Emblems(Message):
    """The emblems of those who have chosen one."""

    type: Literal["emblems"] = "emblems"
    emblems: list[Emblem]


class GetEmblems(Request[Emblems]):
    """Look up the emblems of players, by their names."""

    type: Literal["emblems"] = "emblems"
    names: Annotated[list[Name], Field(max_length=60)]


class SetEmblem(Request[Ok]):
    """Choose one's emblem. Without a `shape`, have none."""

    type: Literal["emblem.set"] = "emblem.set"
    shape: Shape | None = None
    colour: Colour = "green"
