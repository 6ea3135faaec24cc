"""A player, as the rest of the server sees one."""

from dataclasses import dataclass

from freecell_protocol.session import PlayerInfo
from freecell_words import Language


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    bot: bool = False
    banned: bool = False
    #: Guests that were merged into this player. Their games still carry their ids.
    merged: tuple[str, ...] = ()
    #: Both are false while they are banned. An owner is a moderator too.
    moderator: bool = False
    owner: bool = False
    #: The one that they have chosen, if any.
    language: Language | None = None

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.merged)


def info_of(player: Player) -> PlayerInfo:
    return PlayerInfo(id=player.id, name=player.name, bot=player.bot)
