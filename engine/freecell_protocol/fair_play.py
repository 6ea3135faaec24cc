"""Reporting a game."""

from typing import Literal, TypeAlias

from freecell_protocol.base import Request
from freecell_protocol.fields import Id
from freecell_protocol.session import Ok

Complaint: TypeAlias = Literal["solver", "copied", "second_account", "name", "other"]


class Report(Request[Ok]):
    """Ask the operator to look at someone else's finished game. Only they see who asked."""

    type: Literal["report"] = "report"
    game: Id
    reason: Complaint = "other"
