"""What two players can be to each other, seen from one of them. No I/O."""

from typing import Literal, TypeAlias

Friendship: TypeAlias = Literal["none", "outgoing", "incoming", "friend"]

MOST: dict[Friendship, int] = {"friend": 200, "outgoing": 50, "incoming": 100}
MOST_BLOCKED = 500

_MIRRORS: dict[Friendship, Friendship] = {"outgoing": "incoming", "incoming": "outgoing"}


def mirror(friendship: Friendship) -> Friendship:
    """The same friendship, seen from the other player."""
    return _MIRRORS.get(friendship, friendship)


def join(friendship: Friendship, added: Friendship) -> Friendship:
    """Two friendships as one. Requests that cross make a friendship."""
    if "none" in (friendship, added):
        return added if friendship == "none" else friendship
    return friendship if friendship == added else "friend"
