"""Tournaments in Redis. The state changes by compare-and-set; its games' entries lie beside it."""

import asyncio
import json
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from freecell_protocol.errors import NotFound
from freecell_server.arena import Arena
from freecell_server.contests.tournaments.standings import Entries
from freecell_server.contests.tournaments.tournament import Entry, Tournament
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.runtime.records import Write
from freecell_server.runtime.slices import slices
from freecell_server.store import Script
from freecell_server.store.keys import tournaments as keys
from freecell_server.store.keys.shared import jobs
from freecell_server.store.keys.tags import is_id, new_id
from freecell_server.store.replies import paired
from freecell_words import Phrase

ENTER = Script(Path(__file__).with_name("enter.lua"))

TOURNAMENT_JOB = "tournament"

#: On a tournament's channel: a change that may wait to be merged with others, and one that may not.
CHANGED = b"changed"
NEW_PHASE = b"phase"

#: In place of an entry that is to be removed.
GONE = Entry(game="", started_ms=0, status="gone")

#: Each player's rank and points, the best first.
Places: TypeAlias = dict[str, tuple[int, int]]

_MOST_PAST_PUBLIC = 50

NO_SUCH_TOURNAMENT = Phrase("tournament.not_found", "There is no such tournament")

_parsed_tournament = lru_cache(maxsize=64)(Tournament.model_validate_json)
_parsed_entry = lru_cache(maxsize=30_000)(Entry.model_validate_json)


class StoredTournament(NamedTuple):
    tournament: Tournament
    version: str
    #: Changes whenever an entry does.
    stamp: str | None


def channel(tournament_id: str) -> str:
    return keys.channel(tournament_id)


async def find_tournament(arena: Arena, tournament_id: str) -> StoredTournament | None:
    if not is_id(tournament_id):
        return None
    name = keys.tournament(tournament_id)
    state, version, stamp = await arena.store.call("HMGET", name, "tournament", "version", "stamp")
    return StoredTournament(_parsed_tournament(state), version, stamp) if state else None


async def get_tournament(arena: Arena, tournament_id: str) -> StoredTournament:
    if stored := await find_tournament(arena, tournament_id):
        return stored
    raise NotFound(NO_SUCH_TOURNAMENT())


async def add_tournament(arena: Arena, tournament: Tournament) -> None:
    """Store and list a new tournament, unless one has its id."""
    await list_as_open(arena, tournament, listed_by(tournament))
    await arena.records.save(_write("0", tournament, CHANGED, queue_job=True))


async def change_tournament(
    arena: Arena, tournament_id: str, rule: Callable[[Tournament], Tournament]
) -> Tournament:
    """Apply a rule to the stored tournament, by compare-and-set."""

    async def decide() -> tuple[Write | None, Tournament]:
        before, version, _ = await get_tournament(arena, tournament_id)
        if (after := rule(before)) == before:
            return None, after
        is_new = urgent_state(after) != urgent_state(before)
        return _write(version, after, NEW_PHASE if is_new else CHANGED, queue_job=is_new), after

    return await arena.records.change(keys.tournament(tournament_id), decide)


async def replace_tournament(arena: Arena, stored: StoredTournament, after: Tournament) -> bool:
    """One try, for the tournament's own job."""
    return await arena.records.save(_write(stored.version, after, NEW_PHASE, queue_job=False))


def urgent_state(tournament: Tournament) -> object:
    """The fields whose change wakes the job and reaches viewers without delay."""
    flags = tournament.pausing, tournament.cancelled
    return tournament.phase, tournament.next_ms, tournament.early_ends, flags


async def let_expire(arena: Arena, tournament_id: str) -> None:
    for name in (keys.entries(tournament_id), keys.tournament(tournament_id)):
        await arena.store.call("PEXPIRE", name, keys.CANCELLED_LIFETIME_MS)


async def all_entries(arena: Arena, tournament_id: str) -> Entries:
    found = paired(await arena.store.call("HGETALL", keys.entries(tournament_id)))
    entries = {}
    async for some in slices(found.items()):
        for field, entry in some:
            player_id, deal = field.split(":")
            entries[player_id, int(deal)] = _parsed_entry(entry)
    return entries


async def entries_of(arena: Arena, tournament: Tournament, player_ids: Iterable[str]) -> Entries:
    wanted = [(id_, deal) for id_ in player_ids for deal in range(1, tournament.deals + 1)]
    fields = (f"{player_id}:{deal}" for player_id, deal in wanted)
    found = await arena.store.call("HMGET", keys.entries(tournament.id), *fields)
    return {key: _parsed_entry(one) for key, one in zip(wanted, found, strict=True) if one}


async def enter(arena: Arena, tournament_id: str, entries: Entries) -> None:
    names = [keys.tournament(tournament_id), keys.entries(tournament_id), jobs(tournament_id[0])]
    job = job_name(TOURNAMENT_JOB, tournament_id)
    arguments: list[str | bytes] = [new_id(), job, channel(tournament_id), CHANGED]
    for (player_id, deal), entry in entries.items():
        arguments += [f"{player_id}:{deal}", entry.model_dump_json()]
    await arena.store.run(ENTER, names, arguments)


async def deal_numbers(arena: Arena, tournament: Tournament) -> list[int | None]:
    """None for a deal that has not been drawn."""
    fields = (f"deal:{deal}" for deal in range(1, tournament.deals + 1))
    found = await arena.store.call("HMGET", keys.tournament(tournament.id), *fields)
    return [number and int(number) for number in found]


async def offer_deal(arena: Arena, tournament_id: str, deal: int, number: int) -> None:
    """Store a deal's number, unless another process has stored one first."""
    await arena.store.call("HSETNX", keys.tournament(tournament_id), f"deal:{deal}", number)


async def places_of(arena: Arena, tournament_id: str) -> Places:
    found = await arena.store.call("HGET", keys.tournament(tournament_id), "places")
    places: Places = json.loads(found or "{}")
    return places


async def set_places(arena: Arena, tournament_id: str, places: Places) -> None:
    fields = ("places", json.dumps(places), "placed_ms", arena.clock.now())
    await arena.store.call("HSET", keys.tournament(tournament_id), *fields)


async def placed_ms(arena: Arena, tournament_id: str) -> int:
    return int(await arena.store.call("HGET", keys.tournament(tournament_id), "placed_ms") or 0)


# A list has an owner: a player's or a club's id, `duels_of` a player, or None for the public one.
# It is written before the tournament is, so its readers check what they find.


def duels_of(player_id: str) -> str:
    return f"{player_id}:duels"


def list_of(tournament: Tournament, player_id: str) -> str:
    """The owner of the player's list that is for such a tournament."""
    return duels_of(player_id) if tournament.against else player_id


def listed_by(tournament: Tournament) -> set[str | None]:
    if tournament.against:
        return {duels_of(tournament.host), duels_of(tournament.against)}
    owners: set[str | None] = {tournament.host}
    owners.update(one.player for one in tournament.entrants if not one.is_rival)
    return owners | {tournament.club} if tournament.club or tournament.public else owners


async def list_as_open(arena: Arena, tournament: Tournament, owners: Iterable[str | None]) -> None:
    at_ms = tournament.starts_ms or tournament.created_ms
    names = map(keys.open_tournaments, owners)
    await asyncio.gather(*(arena.store.call("ZADD", one, at_ms, tournament.id) for one in names))


async def list_as_past(arena: Arena, tournament: Tournament, owners: Iterable[str | None]) -> None:
    at_ms, store = tournament.ends_ms or 0, arena.store
    names = map(keys.past_tournaments, owners)
    await asyncio.gather(*(store.call("ZADD", one, at_ms, tournament.id) for one in names))
    if tournament.public:
        await store.call("ZREMRANGEBYRANK", keys.past_tournaments(None), 0, -_MOST_PAST_PUBLIC - 1)


async def unlist_as_open(arena: Arena, tournament_id: str, owners: Iterable[str | None]) -> None:
    names = map(keys.open_tournaments, owners)
    await asyncio.gather(*(arena.store.call("ZREM", one, tournament_id) for one in names))


async def open_ids(arena: Arena, owner: str | None, limit: int = 0) -> list[str]:
    """The earliest first. A limit of 0 gives all."""
    return list(await arena.store.call("ZRANGE", keys.open_tournaments(owner), 0, limit - 1))


async def past_ids(arena: Arena, owner: str | None, limit: int = 0) -> list[str]:
    """The latest first. A limit of 0 gives all."""
    return list(await arena.store.call("ZRANGE", keys.past_tournaments(owner), 0, limit - 1, "REV"))


async def erase_lists(arena: Arena, owner: str) -> None:
    for one in (owner, duels_of(owner)):
        await arena.store.call("DEL", keys.open_tournaments(one), keys.past_tournaments(one))


def _write(version: str, tournament: Tournament, news: bytes, *, queue_job: bool) -> Write:
    return Write(
        keys.tournament(tournament.id),
        version,
        {"tournament": tournament.model_dump_json(exclude_defaults=True)},
        jobs={job_name(TOURNAMENT_JOB, tournament.id): 0} if queue_job else {},
        news=(channel(tournament.id), news),
    )
