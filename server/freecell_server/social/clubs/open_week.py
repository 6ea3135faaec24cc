"""The rows of a club's week that has not closed.

They come from the members' records and scorecards, a thousand keys for a large club. So a copy is
stored for each hash tag of members, and is read anew only when that tag's revision has changed.
"""

import asyncio
from collections import defaultdict
from typing import NamedTuple, TypeAlias

from pydantic_core import from_json, to_json

from freecell_server.access.clubs import Club
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.social.clubs import closing, scoring
from freecell_server.social.clubs.scoring import Attempts, Times
from freecell_server.store.keys import clubs as keys
from freecell_server.store.replies import paired

#: A player's id, name, whether a bot, whether banned, and merged guests; their attempts and times.
_Row: TypeAlias = tuple[str, str, bool, bool, tuple[str, ...], Attempts, Times]


class Rows(NamedTuple):
    """Each by player id."""

    players: dict[str, Player]
    attempts: dict[str, Attempts]
    times: dict[str, Times]


async def rows_of(arena: Arena, club: Club, monday: str) -> Rows:
    by_tag = defaultdict(list)
    for id_ in await closing.member_ids(arena, club, monday):
        by_tag[id_[0]].append(id_)
    key = keys.open_week(club.id, monday)
    stored = {
        tag: from_json(one, cache_strings=False)
        for tag, one in paired(await arena.store.call("HGETALL", key)).items()
    }
    revisions = {tag: club.tag_revisions.get(tag, "") for tag in by_tag}
    stale = [tag for tag in by_tag if tag not in stored or stored[tag][0] != revisions[tag]]
    if stale:
        fresh = await asyncio.gather(*(_read(arena, club, monday, by_tag[tag]) for tag in stale))
        stored |= {tag: (revisions[tag], rows) for tag, rows in zip(stale, fresh, strict=True)}
        await asyncio.gather(
            arena.store.call(
                "HSET", key, *(one for tag in stale for one in (tag, to_json(stored[tag])))
            ),
            arena.store.call("PEXPIRE", key, keys.OPEN_WEEK_LIFETIME_MS),
        )
    found = Rows({}, {}, {})
    for tag in by_tag:
        for id_, name, bot, banned, merged, attempts, times in stored[tag][1]:
            found.players[id_] = Player(id_, name, bot, banned, tuple(merged))
            found.attempts[id_], found.times[id_] = attempts, times
    return found


async def _read(arena: Arena, club: Club, monday: str, ids: list[str]) -> list[_Row]:
    players = {one.id: one for one in (await arena.players.get_many(ids)).values()}
    attempts = await closing.read_attempts(arena, players, club.details.variant, monday)
    return [
        (
            id_,
            one.name,
            one.bot,
            one.banned,
            one.merged,
            attempts[id_],
            scoring.times_of(attempts[id_]),
        )
        for id_, one in players.items()
    ]
