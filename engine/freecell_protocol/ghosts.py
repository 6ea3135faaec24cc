"""Ghosts: how far earlier finishers had come at each moment of their games."""

from typing import Literal

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Id, VariantKey


class Ghost(Model):
    #: best (the player's own), friend, clubmate, leader, median, or opponent (in a duel).
    role: str
    player: str
    name: str
    game: str
    elapsed_ms: int
    moves: int
    #: `[elapsed_ms, home]` at the start, and whenever the number of cards at home changed.
    progress: list[tuple[int, int]]
    #: `[elapsed_ms, solved]`, in the same way.
    course: list[tuple[int, int]]


class Ghosts(Message):
    """Real wins on the deal of `game`, each player's at most once, fastest first."""

    type: Literal["ghosts"] = "ghosts"
    game: str
    ghosts: list[Ghost]


class GetGhosts(Request[Ghosts]):
    """Ask for the ghosts of one's own game on a daily, a numbered deal or a duel's deal."""

    type: Literal["ghosts"] = "ghosts"
    game: Id


class GhostDeal(Message):
    """A numbered deal to race ghosts on. Null if there is none."""

    type: Literal["ghosts.deal"] = "ghosts.deal"
    deal: int | None


class GetGhostDeal(Request[GhostDeal]):
    """Pick a deal that other people have won lately, if possible one that the player has not."""

    type: Literal["ghosts.deal"] = "ghosts.deal"
    variant: VariantKey = "freecell"
