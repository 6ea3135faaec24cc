"""Who is in which club, read from Redis. `social/clubs` makes the changes."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from freecell_protocol.clubs import PostKind, Role, TableKind
from freecell_protocol.errors import Forbidden, NotFound
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.store.keys import clubs as keys
from freecell_server.store.keys.tags import is_id
from freecell_server.store.model import StoredModel
from freecell_server.store.replies import paired
from freecell_words import ENGLISH, Language, Phrase

MEMBER_FIELD = "member:"
TAG_FIELD = "revision:"
HISTORY_FIELD = "history"

NO_SUCH_CLUB = Phrase("club.not_found", "There is no such club. It may have been closed")
REMOVED = Phrase("club.removed", "You were removed from this club. An organiser can let you back")
MEMBERS_ONLY = Phrase(
    "club.members_only", "Only members can see this club. To join, ask one for its link"
)


class Details(StoredModel):
    name: str
    variant: str
    code: str
    created_ms: int
    #: The players who may not join, the latest last.
    removed: tuple[str, ...] = ()
    #: The codes that removals have replaced, each with when. See `rules.admits`.
    earlier_codes: dict[str, int] = {}
    #: The latest lobbies that were opened to race the daily together. A block can call for two.
    races: tuple[str, ...] = ()
    members_only: bool = False
    #: Which table comes first, on its page and in its posts.
    leading: TableKind = "time"
    language: Language = ENGLISH
    posts: tuple[PostKind, ...] = ("day", "week", "season", "podium")
    morning_hour: int = 8
    #: The first Monday with handicaps, for a club made before release 1.2.
    handicaps_from: str = ""

    def has_handicaps(self, monday: str) -> bool:
        return monday >= self.handicaps_from

    def tables(self, monday: str) -> tuple[TableKind, ...]:
        """The tables that have a champion in this week."""
        return ("time", "handicap") if self.has_handicaps(monday) else ("time",)

    def has_removed(self, player: Player) -> bool:
        return not set(player.ids).isdisjoint(self.removed)


class Membership(NamedTuple):
    role: Role
    joined_ms: int


@dataclass(frozen=True, slots=True)
class Club:
    id: str
    details: Details
    #: By player id. Just after a merge or a deletion, an id may be that of a player who is gone.
    members: Mapping[str, Membership]
    version: int = 0
    revision: str = ""
    #: By hash tag, the revision at which one of that tag's players last changed.
    tag_revisions: Mapping[str, str] = field(default_factory=dict)
    #: The revision at which a week last closed or was corrected.
    history: str = ""

    @property
    def organiser_ids(self) -> list[str]:
        return [id_ for id_, one in self.members.items() if one.role == "organiser"]

    def role_of(self, player: Player | None) -> Role | None:
        """None for one who is no member. A ban suspends an organiser."""
        if player is None:
            return None
        roles = {self.members[id_].role for id_ in player.ids if id_ in self.members}
        if "organiser" in roles and not player.banned:
            return "organiser"
        return "member" if roles else None

    def require_reader(self, viewer: Player | None) -> None:
        """Moderators pass `members_only`, since a club's page is where they rename or close it."""
        if viewer and self.details.has_removed(viewer) and not self.role_of(viewer):
            raise Forbidden(REMOVED())
        if self.details.members_only and not (
            viewer and (viewer.moderator or self.role_of(viewer))
        ):
            raise Forbidden(MEMBERS_ONLY())


def club_channel(club_id: str) -> str:
    return keys.channel(club_id)


async def find_club(arena: Arena, club_id: str) -> Club | None:
    fields = paired(await arena.store.call("HGETALL", keys.club(club_id))) if is_id(club_id) else {}
    if not fields:
        return None
    members, tags = {}, {}
    for name, value in fields.items():
        if name.startswith(MEMBER_FIELD):
            role, joined_ms = value.split()
            members[name.removeprefix(MEMBER_FIELD)] = Membership(cast(Role, role), int(joined_ms))
        elif name.startswith(TAG_FIELD):
            tags[name.removeprefix(TAG_FIELD)] = value
    details = Details.model_validate_json(fields["details"])
    version, history = int(fields["version"]), fields.get(HISTORY_FIELD, "")
    return Club(club_id, details, members, version, fields["revision"], tags, history)


async def get_club(arena: Arena, club_id: str) -> Club:
    if club := await find_club(arena, club_id):
        return club
    raise NotFound(NO_SUCH_CLUB())


async def readable_club(arena: Arena, club_id: str, viewer: Player | None) -> Club:
    """For whatever shows anything of a club to someone who brings its id."""
    club = await get_club(arena, club_id)
    club.require_reader(viewer)
    return club


async def organisers_of(arena: Arena, club: Club) -> list[str]:
    """The ids of the organisers who are not banned."""
    players = await arena.players.get_many(club.organiser_ids)
    return [id_ for id_, player in players.items() if not player.banned]


async def is_in_club(arena: Arena, club_id: str, player: Player) -> bool:
    """Whether the player is a member, at less cost than reading the club."""
    fields = (MEMBER_FIELD + id_ for id_ in player.ids)
    return is_id(club_id) and any(await arena.store.call("HMGET", keys.club(club_id), *fields))


async def listed_club_ids(arena: Arena, player_id: str) -> list[str]:
    """All of a player's clubs, and perhaps one that they are just joining or leaving."""
    ids: list[str] = await arena.store.call("ZRANGE", keys.clubs(player_id), 0, -1)
    return ids


async def clubs_of(arena: Arena, player: Player) -> list[Club]:
    ids = await listed_club_ids(arena, player.id)
    found = await asyncio.gather(*(find_club(arena, id_) for id_ in ids))
    return [club for club in found if club and club.role_of(player)]


async def clubmate_ids(arena: Arena, player: Player, most: int) -> list[str]:
    """Members of the smallest clubs first, since the player is likelier to know them."""
    clubs = sorted(await clubs_of(arena, player), key=lambda club: len(club.members))
    ids = dict.fromkeys(id_ for club in clubs for id_ in club.members if id_ not in player.ids)
    return [*ids][:most]


async def are_clubmates(arena: Arena, player: Player, other: Player) -> bool:
    own, theirs = await asyncio.gather(*(listed_club_ids(arena, one.id) for one in (player, other)))
    for club_id in set(own).intersection(theirs):
        if await is_in_club(arena, club_id, player) and await is_in_club(arena, club_id, other):
            return True
    return False
