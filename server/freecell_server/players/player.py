"""A player, as the rest of the server sees one."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    bot: bool = False
    banned: bool = False
    #: Guests that were merged into this player. Their games still carry their ids.
    merged: tuple[str, ...] = ()

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.merged)
