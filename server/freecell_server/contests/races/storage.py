"""Races in Redis. The state changes by compare-and-set; progress and attendance lie beside it."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from pathlib import Path
from weakref import WeakValueDictionary

from freecell_protocol.errors import NotFound
from freecell_server.arena import Arena
from freecell_server.contests.races.race import Attendance, Progress, Race
from freecell_server.games.course import Steps
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.store import Script
from freecell_server.store.keys import races as keys
from freecell_server.store.keys.shared import jobs
from freecell_server.store.keys.tags import is_id
from freecell_server.store.replies import paired

NOW = Path(__file__).with_name("now.lua")
SAVE, REPORT = (Script(NOW.with_name(f"{name}.lua")) for name in ("save", "report"))
LOAD, ATTEND = (Script(NOW.with_name(f"{name}.lua"), NOW) for name in ("load", "attend"))

RACE_JOB = "race"

#: On a race's channel: a change that may wait to be merged with others, and one that may not.
CHANGED = b"changed"
DEALT = b"dealt"
#: Also there: one of its racers has blocked or unblocked someone.
BLOCKS_CHANGED = b"blocks"

_MOST_OPEN_RACES = 30

_PROGRESS = "progress:"

#: A process changes a race one request at a time, or the joins of a crowd would keep colliding.
_turns: WeakValueDictionary[tuple[Arena, str], asyncio.Lock] = WeakValueDictionary()


@dataclass(frozen=True)
class StoredRace:
    """Two are equal if nothing has changed. Each part is parsed when it is first used."""

    fields: dict[str, str]
    reports: list[str]

    @cached_property
    def race(self) -> Race:
        return Race.model_validate_json(self.fields["race"])

    @cached_property
    def progress(self) -> dict[str, Progress]:
        return {
            field.removeprefix(_PROGRESS): Progress.model_validate_json(value)
            for field, value in self.fields.items()
            if field.startswith(_PROGRESS)
        }

    @cached_property
    def attendance(self) -> Attendance:
        return reduce(or_, map(Attendance.model_validate_json, self.reports), Attendance())


def channel(race_id: str) -> str:
    return keys.channel(race_id)


async def find_race(arena: Arena, race_id: str) -> StoredRace | None:
    if not is_id(race_id):
        return None
    fields, reports = await arena.store.run(LOAD, [keys.race(race_id), keys.attendance(race_id)])
    by_name = paired(fields)
    return StoredRace(by_name, reports) if "race" in by_name else None


async def get_race(arena: Arena, race_id: str) -> StoredRace:
    if stored := await find_race(arena, race_id):
        return stored
    raise NotFound("There is no such race. A lobby that everyone has left does not last")


async def all_races(arena: Arena) -> AsyncIterator[Race]:
    """This reads through all keys."""
    async for name in arena.store.scan(keys.race("*")):
        if stored := await find_race(arena, name.rpartition(":")[2]):
            yield stored.race


async def attendance_of(arena: Arena, subject_id: str) -> Attendance:
    """For something else that is attended as a race is, such as a tournament."""
    names = [keys.race(subject_id), keys.attendance(subject_id)]
    _, reports = await arena.store.run(LOAD, names)
    return StoredRace({}, reports).attendance


async def add_race(arena: Arena, race: Race) -> None:
    """Store a new race, unless one has its id."""
    await _save(arena, race.id, "0", race, queue_job=True)


async def change_race(arena: Arena, race_id: str, rule: Callable[[Race], Race]) -> Race:
    """Apply a rule to the race as it is, again and again until nobody else comes between.

    A race that all its clients have left is deleted.
    """
    async with _turns.setdefault((arena, race_id), asyncio.Lock()):
        while True:
            stored = await get_race(arena, race_id)
            race = rule(stored.race)
            if race == stored.race:
                return race
            kept = race if race.clients else None
            queue_job = race.phase != stored.race.phase
            if await _save(arena, race_id, stored.fields["version"], kept, queue_job=queue_job):
                return race


async def replace_race(arena: Arena, stored: StoredRace, race: Race | None) -> None:
    """One try, for the race's own job. None deletes the race."""
    news = DEALT if race and race.is_dealt and not stored.race.is_dealt else CHANGED
    await _save(arena, stored.race.id, stored.fields["version"], race, queue_job=False, news=news)


async def report_progress(arena: Arena, race_id: str, progress: Mapping[str, Progress]) -> None:
    arguments: list[str | bytes] = [job_name(RACE_JOB, race_id), keys.channel(race_id), CHANGED]
    for player_id, one in progress.items():
        arguments += [_PROGRESS + player_id, one.model_dump_json()]
    await arena.store.run(REPORT, [keys.race(race_id), jobs(race_id[0])], arguments)
    if any(one.settled for one in progress.values()):
        arena.jobs.wake(race_id[0])


async def store_course(arena: Arena, race_id: str, player_id: str, course: Steps) -> None:
    if await arena.store.call("EXISTS", keys.race(race_id)):
        name = keys.courses(race_id)
        await asyncio.gather(
            arena.store.call("HSET", name, player_id, json.dumps(course, separators=(",", ":"))),
            arena.store.call("PEXPIRE", name, keys.FINISHED_LIFETIME_MS),
        )


async def courses_of(arena: Arena, race_id: str) -> dict[str, list[list[int]]]:
    fields = paired(await arena.store.call("HGETALL", keys.courses(race_id)))
    return {player_id: json.loads(course) for player_id, course in fields.items()}


def report_attendance(
    arena: Arena, race_id: str, reporter_id: str, attendance: Attendance | None
) -> None:
    """None withdraws the report. It is sent without waiting, so any later read sees it."""
    report = [attendance.model_dump_json()] if attendance else []
    arguments: list[str | bytes | int] = [
        reporter_id,
        keys.LEASE_MS,
        channel(race_id),
        CHANGED,
        *report,
    ]
    arena.store.run(ATTEND, [keys.attendance(race_id)], arguments)


async def announce_blocks_changed(arena: Arena, race_ids: Collection[str]) -> None:
    await asyncio.gather(*(arena.store.publish(channel(id_), BLOCKS_CHANGED) for id_ in race_ids))


async def entered_races(arena: Arena, player_id: str) -> list[str]:
    """The ids of the races that a player has entered, the latest first. Some may be over."""
    race_ids: list[str] = await arena.store.call("ZRANGE", keys.open_races(player_id), 0, -1, "REV")
    return race_ids


async def note_entry(arena: Arena, player_id: str, race_id: str) -> bool:
    """Returns whether it is new."""
    name = keys.open_races(player_id)
    added, *_ = await asyncio.gather(
        arena.store.call("ZADD", name, arena.clock.now(), race_id),
        arena.store.call("ZREMRANGEBYRANK", name, 0, -_MOST_OPEN_RACES - 1),
        arena.store.call("PEXPIRE", name, keys.OPEN_RACES_LIFETIME_MS),
    )
    return bool(added)


async def forget_entries(arena: Arena, player_id: str, race_ids: Collection[str]) -> None:
    if race_ids:
        await arena.store.call("ZREM", keys.open_races(player_id), *race_ids)


async def bots_line(arena: Arena, race_id: str) -> list[str] | None:
    line: str | None = await arena.store.call("HGET", keys.race(race_id), "line")
    return None if line is None else line.split()


async def offer_bots_line(arena: Arena, race_id: str, line: Iterable[str]) -> None:
    """The first line that is offered stays."""
    await arena.store.call("HSETNX", keys.race(race_id), "line", " ".join(line))


async def _save(
    arena: Arena,
    race_id: str,
    version: str,
    race: Race | None,
    *,
    queue_job: bool,
    news: bytes = CHANGED,
) -> bool:
    options: dict[str, str] = {}
    if race and race.phase == "finished":
        options["lifetime_ms"] = str(keys.FINISHED_LIFETIME_MS)
    if queue_job:
        options["job"] = job_name(RACE_JOB, race_id)
    state = [race.model_dump_json(exclude_defaults=True)] if race else []
    arguments: list[str | bytes] = [version, channel(race_id), news, json.dumps(options), *state]
    saved = await arena.store.run(SAVE, [keys.race(race_id), jobs(race_id[0])], arguments)
    if saved and queue_job:
        arena.jobs.wake(race_id[0])
    return bool(saved)
