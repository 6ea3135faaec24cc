"""Moderation. These requests are `forbidden` to all but the moderators that the operator names."""

from typing import Annotated, Literal

from pydantic import Field

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Id, Name
from freecell_protocol.games import GameInfo, Log
from freecell_protocol.session import Ok
from freecell_words import Text

_Reason = Annotated[str, Field(max_length=300)]
_Offset = Annotated[int, Field(ge=0, le=10**9)]
_Limit = Annotated[int, Field(ge=1, le=50)]


class CaseResult(Model):
    """A finished game, without its cards or its deal's number."""

    game: str
    variant: str
    #: The game's, gauntlet, or rush: then `game` is the rush's id, and there is no replay.
    origin: str
    day: str | None
    status: str
    moves: int
    elapsed_ms: int
    finished_ms: int
    #: `counted`, `held` or `removed`, and why, in the words that its player is shown.
    standing: str
    reason: str
    reason_text: Text | None
    #: The `rule` that held it, and what that rule measured.
    evidence: dict[str, str | int | float]
    #: Whether this moderator may see its cards now, with `moderation.replay`.
    replay: bool


class Case(Message):
    """A result or a player, with what is held against it."""

    type: Literal["moderation.case"] = "moderation.case"
    player: str
    name: str
    bot: bool
    banned: bool
    ban_reason: str
    moderator: bool
    created_ms: int
    #: Null if the case is about the player.
    result: CaseResult | None
    #: How many players gave each reason.
    reports: dict[str, int]
    #: Whether it is in the queue.
    waiting: bool
    #: A moderator's own case shows no evidence or reports, and is for someone else to rule on.
    own: bool


class ModerationQueue(Message):
    """A page of the cases that wait for a ruling, newest first."""

    type: Literal["moderation.queue"] = "moderation.queue"
    total: int
    cases: list[Case]


class GetModerationQueue(Request[ModerationQueue]):
    """The held and reported results, or the reported players."""

    type: Literal["moderation.queue"] = "moderation.queue"
    of: Literal["results", "players"] = "results"
    limit: _Limit = 20
    offset: _Offset = 0


class GetResultCase(Request[Case]):
    """The case of any finished game."""

    type: Literal["moderation.result"] = "moderation.result"
    game: Id


class GetPlayerCase(Request[Case]):
    """The case of any player, by name or id."""

    type: Literal["moderation.player"] = "moderation.player"
    player: Name


class CaseReplay(Message):
    """A game with its cards and timed actions."""

    type: Literal["moderation.replay"] = "moderation.replay"
    game: GameInfo
    log: Log


class GetCaseReplay(Request[CaseReplay]):
    """A held, removed or reported game, whatever its player's privacy. Secret cards stay hidden."""

    type: Literal["moderation.replay"] = "moderation.replay"
    game: Id


class WaitingCases(Message):
    """How many cases are in the queue."""

    type: Literal["moderation.waiting"] = "moderation.waiting"
    results: int
    players: int


class WatchModerationQueue(Request[WaitingCases]):
    """The queue's length now, and as an event when it changes."""

    type: Literal["moderation.watch"] = "moderation.watch"


class UnwatchModerationQueue(Request[Ok]):
    """Hear no more of the queue's length."""

    type: Literal["moderation.unwatch"] = "moderation.unwatch"


class ClearResult(Request[Case]):
    """Let a result count, and close its reports. This reverses `moderation.remove`."""

    type: Literal["moderation.clear"] = "moderation.clear"
    game: Id


class RemoveResult(Request[Case]):
    """Take a result off all boards. Its player is shown the reason."""

    type: Literal["moderation.remove"] = "moderation.remove"
    game: Id
    reason: _Reason = ""


class Ban(Request[Case]):
    """Take a player off all boards, and close their reports. They are shown the reason."""

    type: Literal["moderation.ban"] = "moderation.ban"
    player: Id
    reason: _Reason = ""


class Unban(Request[Case]):
    """Lift a ban, which restores the player's places."""

    type: Literal["moderation.unban"] = "moderation.unban"
    player: Id


class RenamePlayer(Request[Case]):
    """Give a player another name, and close their reports."""

    type: Literal["moderation.rename"] = "moderation.rename"
    player: Id
    name: Name


class DismissReports(Request[Case]):
    """Close the reports of a player, and do nothing more."""

    type: Literal["moderation.dismiss"] = "moderation.dismiss"
    player: Id


class RenameAnyClub(Request[Ok]):
    """Give a club another name."""

    type: Literal["moderation.rename_club"] = "moderation.rename_club"
    club: Id
    name: Name


class CloseAnyClub(Request[Ok]):
    """Delete a club with its tables."""

    type: Literal["moderation.close_club"] = "moderation.close_club"
    club: Id


class LoggedRuling(Model):
    at_ms: int
    #: The name of the `freecell admin` command that does it.
    action: str
    #: Null if it was about no player. The name is null also for one who has been deleted.
    player: str | None
    name: str | None
    game: str | None
    note: str
    note_text: Text | None
    #: The moderator, or null for the operator.
    by: str | None
    by_name: str | None


class ModerationLog(Message):
    """A page of the log, newest first."""

    type: Literal["moderation.log"] = "moderation.log"
    total: int
    rulings: list[LoggedRuling]


class GetModerationLog(Request[ModerationLog]):
    """What moderators and the operator have done."""

    type: Literal["moderation.log"] = "moderation.log"
    limit: _Limit = 20
    offset: _Offset = 0
