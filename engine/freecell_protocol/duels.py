"""Duels: any-time tournaments for two. `tournament.create` makes one, with `against`."""

from typing import Literal

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Id
from freecell_protocol.session import Ok, PlayerInfo
from freecell_protocol.tournaments import TournamentSnapshot


class DuelScore(Message):
    """The running score against another player, in duels that count."""

    type: Literal["duel.score"] = "duel.score"
    won: int
    lost: int
    drawn: int


class Duel(Model):
    """A duel as one of its two players sees it."""

    #: The tournament's.
    id: str
    opponent: PlayerInfo
    variant: str
    deals: int
    ends_ms: int
    #: yours (a deal is left to play) or theirs; and once it is over, won, lost or drawn, or
    #: held while a win waits for a moderator.
    state: str
    #: How many games each has finished, and their points.
    played: int
    opponent_played: int
    points: int
    opponent_points: int
    score: DuelScore
    rematch: str | None


class Duels(Message):
    """A player's unfinished duels, those that wait for them first; then those lately finished."""

    type: Literal["duels"] = "duels"
    duels: list[Duel]


class GetDuels(Request[Duels]):
    """List one's duels."""

    type: Literal["duels"] = "duels"


class WatchDuels(Request[Duels]):
    """List one's duels, and get the list again as an event whenever it changes."""

    type: Literal["duels.watch"] = "duels.watch"


class UnwatchDuels(Request[Ok]):
    """Stop the events of `duels.watch`."""

    type: Literal["duels.unwatch"] = "duels.unwatch"


class GetDuelScore(Request[DuelScore]):
    """Ask for one's running score against a player."""

    type: Literal["duel.score"] = "duel.score"
    player: Id


class RematchDuel(Request[TournamentSnapshot]):
    """Play a duel that is over again, on fresh deals. If both ask, they get the same one."""

    type: Literal["duel.rematch"] = "duel.rematch"
    tournament: Id
