"""Reporting a game or a player."""

from typing import Literal, TypeAlias

from freecell_protocol.base import Request
from freecell_protocol.fields import Id
from freecell_protocol.session import Ok

Complaint: TypeAlias = Literal["solver", "copied", "second_account", "name", "other"]


class Report(Request[Ok]):
    """Ask the moderators to look at someone else's finished game. Nobody is shown who asked."""

    type: Literal["report"] = "report"
    game: Id
    reason: Complaint = "other"


class ReportPlayer(Request[Ok]):
    """Ask the moderators to look at another player. Nobody is shown who asked."""

    type: Literal["report.player"] = "report.player"
    player: Id
    reason: Complaint = "other"
