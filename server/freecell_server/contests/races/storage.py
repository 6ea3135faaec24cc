"""Races in Redis. The state changes by compare-and-set; progress and attendance lie beside it."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from pathlib import Path

from freecell_protocol.errors import NotFound
from freecell_server.arena import Arena
from freecell_server.contests.races.race import Attendance, Progress, Race
from freecell_server.games.course import Steps
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.runtime.records import Write
from freecell_server.store import Script
from freecell_server.store.keys import races as keys
from freecell_server.store.keys.shared import jobs
from freecell_server.store.keys.tags import is_id
from freecell_server.store.replies import paired
from freecell_words import Phrase

NOW = Path(__file__).with_name("now.lua")
REPORT = Script(NOW.with_name("report.lua"))
LOAD, ATTEND = (Script(NOW.with_name(f"{name}.lua"), NOW) for name in ("load", "attend"))

RACE_JOB = "race"

#: On a race's channel: a change that may wait to be merged with others, and one that may not.
CHANGED = b"changed"
DEALT = b"dealt"
#: Also there: one of its racers has blocked or unblocked someone.
BLOCKS_CHANGED = b"blocks"

_MOST_OPEN_RACES = 30

_PROGRESS = "progress:"

_NO_SUCH_RACE = Phrase(
    "race.not_found", "There is no such race. A lobby that everyone has left does not last"
)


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
        found = {one.player: self.fields.get(_PROGRESS + one.player) for one in self.race.racers}
        return {id_: Progress.model_validate_json(text) for id_, text in found.items() if text}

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
    raise NotFound(_NO_SUCH_RACE())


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
    await arena.records.save(_write(race.id, None, race, queue_job=True))


async def change_race(arena: Arena, race_id: str, rule: Callable[[Race], Race]) -> Race:
    """Apply a rule to the race as it is. A lobby that all its clients have left is deleted."""

    async def decide() -> tuple[Write | None, Race]:
        stored = await get_race(arena, race_id)
        race = rule(stored.race)
        if race == stored.race:
            return None, race
        kept = race if race.clients or not race.is_before_start else None
        queue_job = race.phase != stored.race.phase or race.phase == "running"
        return _write(race_id, stored.fields["version"], kept, queue_job=queue_job), race

    if not is_id(race_id):
        raise NotFound(_NO_SUCH_RACE())
    return await arena.records.change(keys.race(race_id), decide)


async def replace_race(arena: Arena, stored: StoredRace, race: Race | None) -> None:
    """One try, for the race's own job. None deletes the race."""
    news = DEALT if race and race.is_dealt and not stored.race.is_dealt else CHANGED
    version = stored.fields["version"]
    await arena.records.save(_write(stored.race.id, version, race, queue_job=False, news=news))


async def report_progress(
    arena: Arena, race_id: str, progress: Mapping[str, Progress], course: Steps = ()
) -> None:
    """`course` goes with one racer's result, and replaces the one that grew from the reports."""
    arguments: list[str | bytes | int] = [job_name(RACE_JOB, race_id), channel(race_id), CHANGED]
    arguments += [keys.FINISHED_LIFETIME_MS]
    arguments += [json.dumps(course, separators=(",", ":")) if course else ""]
    for player_id, one in progress.items():
        arguments += [player_id, one.model_dump_json()]
    names = [keys.race(race_id), jobs(race_id[0]), keys.courses(race_id)]
    await arena.store.run(REPORT, names, arguments)
    if any(one.settled for one in progress.values()):
        arena.jobs.wake(race_id[0])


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


async def playback_logs(arena: Arena, race_id: str) -> dict[str, str]:
    return paired(await arena.store.call("HGETALL", keys.playback(race_id)))


async def offer_playback_log(arena: Arena, race_id: str, player_id: str, log: str) -> str:
    """Store a log unless another process has stored one first. Returns the one that is kept."""
    _, _, first = await asyncio.gather(
        arena.store.call("HSETNX", keys.playback(race_id), player_id, log),
        arena.store.call("PEXPIRE", keys.playback(race_id), keys.PLAYBACK_LIFETIME_MS),
        arena.store.call("HGET", keys.playback(race_id), player_id),
    )
    return str(first or log)


def _write(
    race_id: str, version: str | None, race: Race | None, *, queue_job: bool, news: bytes = CHANGED
) -> Write:
    key = keys.race(race_id)
    return Write(
        key,
        version,
        fields={"race": race.model_dump_json(exclude_defaults=True)} if race else {},
        delete=[keys.playback(race_id)] * race.is_decided if race else [key],
        jobs={job_name(RACE_JOB, race_id): 0} if queue_job else {},
        lifetime_ms=keys.FINISHED_LIFETIME_MS if race and race.phase == "finished" else None,
        news=(channel(race_id), news),
    )
