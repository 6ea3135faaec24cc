"""Writing clubs to Redis, and keeping each player's list of them."""

import asyncio
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from freecell_server.access.clubs import (
    HISTORY_FIELD,
    MEMBER_FIELD,
    TAG_FIELD,
    Club,
    is_in_club,
    listed_club_ids,
)
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.runtime.records import Write
from freecell_server.social.clubs.describing import seasons_of
from freecell_server.social.clubs.rules import MOST_CLUBS
from freecell_server.store import Script
from freecell_server.store.keys import clubs as keys
from freecell_server.store.keys.tags import MINUTE_MS, derived_id, new_id
from freecell_server.store.replies import paired

REVISE, LIST = (Script(Path(__file__).with_name(f"{name}.lua")) for name in ("revise", "list"))

#: A club that was listed this long ago, and not joined, was left behind by a crash.
_JOINING_MS = MINUTE_MS


class Stay(NamedTuple):
    """A former member's time in a club."""

    player: str
    joined_ms: int
    left_ms: int

    @property
    def name(self) -> str:
        return f"{self.player}:{self.joined_ms}"


def change(
    before: Club | None, club: Club, ended: Iterable[Stay] = (), jobs: Iterable[str] = ()
) -> Write:
    earlier = before.members if before else {}
    fields = {
        MEMBER_FIELD + id_: f"{one.role} {one.joined_ms}"
        for id_, one in club.members.items()
        if earlier.get(id_) != one
    }
    revision, gone = new_id(), [id_ for id_ in earlier if id_ not in club.members]
    fields |= {TAG_FIELD + id_[0]: revision for id_ in club.members.keys() ^ earlier}
    former = {stay.name: stay.left_ms for stay in ended}
    return Write(
        keys.club(club.id),
        club.version,
        {**fields, "details": club.details.model_dump_json(), "revision": revision},
        unset=[MEMBER_FIELD + id_ for id_ in gone],
        scores={keys.former_members(club.id): former} if former else {},
        jobs=dict.fromkeys(jobs, 0),
        news=(keys.channel(club.id), b""),
    )


def closing(arena: Arena, club: Club, weekly_job: str) -> Write:
    """The write that deletes a club. It also wakes the weekly job, which then ends."""
    names = [keys.club(club.id), keys.former_members(club.id), *season_keys(arena, club)]
    names += open_week_keys(arena, club.id)
    return Write(
        names[0],
        club.version,
        delete=names,
        jobs={weekly_job: 0},
        news=(keys.channel(club.id), b""),
    )


def season_keys(arena: Arena, club: Club) -> list[str]:
    return [keys.season(club.id, season) for season in seasons_of(arena, club)]


def open_week_keys(arena: Arena, club_id: str) -> list[str]:
    return [keys.open_week(club_id, monday_of(add_days(arena.today(), days))) for days in (0, -7)]


async def id_for_key(arena: Arena, player: Player, key: str) -> str:
    """The club's id for a request's `key`. It is random, since a derived one could be guessed."""
    name, fresh = keys.made(derived_id(player.id, f"club.create:{key}")), new_id()
    kept = await arena.store.call("SET", name, fresh, "NX", "GET", "PX", keys.MADE_LIFETIME_MS)
    return kept or fresh


async def revise(arena: Arena, club_id: str, player_id: str) -> None:
    """Have every process read a club's tables again, with this player's name and results."""
    await _revise(arena, club_id, TAG_FIELD + player_id[0])


async def revise_history(arena: Arena, club_id: str) -> bool:
    """Call this after writing a closed week. False if the club has been closed."""
    return await _revise(arena, club_id, HISTORY_FIELD)


async def _revise(arena: Arena, club_id: str, field: str) -> bool:
    arguments = [field, new_id(), keys.channel(club_id)]
    return bool(await arena.store.run(REVISE, [keys.club(club_id)], arguments))


async def revise_clubs_of(arena: Arena, player_id: str) -> None:
    ids = await clubs_naming(arena, player_id)
    await asyncio.gather(*(revise(arena, id_, player_id) for id_ in ids))


async def revision_of(arena: Arena, club_id: str) -> str | None:
    revision: str | None = await arena.store.call("HGET", keys.club(club_id), "revision")
    return revision


async def stays_ended_since(arena: Arena, club_id: str, since_ms: int) -> list[Stay]:
    found = await arena.store.call(
        "ZRANGE", keys.former_members(club_id), since_ms, "+inf", "BYSCORE", "WITHSCORES"
    )
    stays = ((*name.split(":"), left_ms) for name, left_ms in paired(found).items())
    return [Stay(player, int(joined_ms), int(float(left))) for player, joined_ms, left in stays]


async def add_stay(arena: Arena, club_id: str, stay: Stay) -> None:
    await arena.store.call("ZADD", keys.former_members(club_id), "GT", stay.left_ms, stay.name)


async def delete_stay(arena: Arena, club_id: str, stay: Stay) -> None:
    await arena.store.call("ZREM", keys.former_members(club_id), stay.name)


async def list_club(arena: Arena, player: Player, club_id: str) -> bool:
    """Call this before a player joins. False if they have no room for another club."""
    names, now_ms = [keys.clubs(player.id)], arena.clock.now()
    if await arena.store.run(LIST, names, [club_id, now_ms, MOST_CLUBS]):
        return True
    for id_ in await arena.store.call("ZRANGE", names[0], 0, now_ms - _JOINING_MS, "BYSCORE"):
        await update_listing(arena, player, id_)
    return bool(await arena.store.run(LIST, names, [club_id, now_ms, MOST_CLUBS]))


async def update_listing(arena: Arena, player: Player, club_id: str) -> None:
    """A club is in another tag than its member, so write until what was written is still true."""
    key, written = keys.clubs(player.id), None
    while (is_member := await is_in_club(arena, club_id, player)) != written:
        if is_member:
            await arena.store.call("ZADD", key, "NX", arena.clock.now(), club_id)
        else:
            await arena.store.call("ZREM", key, club_id)
        written = is_member


async def note_former_club(arena: Arena, player_id: str, club_id: str) -> None:
    await arena.store.call("SADD", keys.former_clubs(player_id), club_id)


async def clubs_naming(arena: Arena, player_id: str) -> set[str]:
    """The clubs in which a player may be a member, a former member or removed."""
    former = arena.store.call("SMEMBERS", keys.former_clubs(player_id))
    return {*await listed_club_ids(arena, player_id), *await former}


async def erase_lists(arena: Arena, player_id: str) -> None:
    await arena.store.call("DEL", keys.clubs(player_id), keys.former_clubs(player_id))
