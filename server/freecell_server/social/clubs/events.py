"""What the posts to a club's chat listen for. Get a process's own with `arena.part`."""

from collections.abc import Awaitable, Callable, Collection

from freecell_server.arena import Arena


class ClubEvents:
    def __init__(self, arena: Arena) -> None:
        #: An organiser has changed the settings of a club, by id.
        self.configured: list[Callable[[str], Awaitable[None]]] = []
        #: Has a club's id, and a closed day on which a member's result may have changed.
        self.corrected: list[Callable[[str, str], Awaitable[None]]] = []
        #: Has a club's id, and the ids of a deleted player who is now out of all its tables.
        self.erased: list[Callable[[str, Collection[str]], Awaitable[None]]] = []
