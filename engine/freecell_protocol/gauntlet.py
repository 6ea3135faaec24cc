"""The gauntlet: how many deals a player can win in a row. `start` deals its games."""

from typing import Literal

from freecell_protocol.base import Message, Request
from freecell_protocol.fields import VariantKey
from freecell_protocol.games import GameInfo


class Gauntlet(Message):
    """Where a player stands in one game's gauntlet."""

    type: Literal["gauntlet"] = "gauntlet"
    #: Of the run that is alive: the wins that count, and those that wait for a ruling.
    wins: int
    held: int
    #: The wins of the longest run.
    longest: int
    #: The unfinished game.
    game: str | None
    #: Of that game, or else of the next: its place in the run from 1, and its grade.
    number: int
    grade: int
    #: How long after its start a game expires.
    limit_ms: int
    #: The game at which a run last ended, without its board.
    ended_by: GameInfo | None


class GetGauntlet(Request[Gauntlet]):
    """Ask about one's own gauntlet. Shows no cards and starts no clock."""

    type: Literal["gauntlet"] = "gauntlet"
    variant: VariantKey = "freecell"
