"""What two players can be to each other, seen from one of them. No I/O."""

from typing import Literal, TypeAlias

Tie: TypeAlias = Literal["none", "outgoing", "incoming", "friend"]

MOST: dict[Tie, int] = {"friend": 200, "outgoing": 50, "incoming": 100}
MOST_BLOCKED = 500

_MIRRORS: dict[Tie, Tie] = {"outgoing": "incoming", "incoming": "outgoing"}


def mirror(tie: Tie) -> Tie:
    """The same tie, seen from the other player."""
    return _MIRRORS.get(tie, tie)


def join(tie: Tie, added: Tie) -> Tie:
    """Two ties as one. Requests that cross make a friendship."""
    if "none" in (tie, added):
        return added if tie == "none" else tie
    return tie if tie == added else "friend"
