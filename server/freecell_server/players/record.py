"""All that is stored in a player's hash."""

from dataclasses import dataclass
from typing import cast

from freecell_server.players.player import Player
from freecell_server.store.replies import paired
from freecell_words import Language


@dataclass(frozen=True, slots=True, repr=False)
class PlayerRecord:
    """Each field is as Redis holds it, so that a change can name the value that it expects."""

    id: str
    name: str = ""
    #: Which reservation holds the name.
    reservation: str = ""
    created_ms: str = ""
    bot: str = ""
    banned: str = ""
    ban_reason: str = ""
    moderator: str = ""
    owner: str = ""
    language: str = ""
    #: Argon2's hash. A guest has none.
    password: str = ""
    #: The SHA-256 of the recovery code, and of the sign-in link.
    recovery: str = ""
    link: str = ""
    link_expires_ms: str = ""
    #: The ids of the guests that were merged into this player, with spaces between.
    merged: str = ""
    #: The player into whom this guest is about to be merged, and has been.
    merging: str = ""
    merged_into: str = ""
    deleted: str = ""

    @classmethod
    def of(cls, player_id: str, stored: list[str]) -> "PlayerRecord":
        fields = paired(stored).items()
        return cls(player_id, **{name: value for name, value in fields if name in cls.__slots__})

    @property
    def is_present(self) -> bool:
        return bool(self.name) and not (self.merged_into or self.deleted)

    @property
    def player(self) -> Player:
        return player_from(
            self.id,
            self.name,
            self.bot,
            self.banned,
            self.merged,
            self.moderator,
            self.owner,
            self.language,
        )


def player_from(
    id_: str,
    name: str,
    bot: str | None,
    banned: str | None,
    merged: str | None,
    moderator: str | None,
    owner: str | None,
    language: str | None,
) -> Player:
    merged_ids = tuple(merged.split()) if merged else ()
    return Player(
        id_,
        name,
        bool(bot),
        bool(banned),
        merged_ids,
        moderator=bool(moderator and not banned),
        owner=bool(owner and not banned),
        language=cast("Language | None", language or None),
    )
