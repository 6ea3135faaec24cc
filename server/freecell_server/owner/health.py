"""How the server is, and what its owners should do about it."""

import shutil
from contextlib import suppress
from typing import get_args

import psutil

from freecell_protocol.owner import Health, Problem, Space
from freecell_server.arena import Arena
from freecell_server.fair_play import rulings, waiting
from freecell_server.fair_play.storage import QUEUE_CHANNEL
from freecell_server.inbox import posting
from freecell_server.runtime import problems
from freecell_server.settings import Settings
from freecell_server.store.keys.owner import PROBLEMS
from freecell_server.store.keys.tags import HOUR_MS, TAGS
from freecell_words import Phrase, Text

_WAITING = Phrase(
    "health.waiting",
    "{count} case waits for a ruling. Rule on it under Moderation.",
    plural="{count} cases wait for a ruling. Rule on them under Moderation.",
)
_DISK = Phrase(
    "health.disk",
    "The server's disk is nearly full, and games stop when it is. Delete files there, such as old "
    "backups, or move to a larger disk.",
)
_MEMORY = Phrase(
    "health.memory",
    "The server's memory is nearly used up. Stop other programs there, or give it more.",
)
_JOBS = Phrase(
    "health.jobs",
    "{count} background task keeps failing. Report it as a bug, with the server's log.",
    plural="{count} background tasks keep failing. Report it as a bug, with the server's log.",
)

HEALTH_JOB = "check-health"
LEAST_DISK_BYTES = 500 << 20
LEAST_MEMORY_BYTES = 64 << 20
KINDS = {"waiting", "disk", "memory", "jobs", *get_args(problems.Kind)}


async def start(arena: Arena) -> None:
    for channel in (PROBLEMS, QUEUE_CHANNEL):
        await arena.store.subscribe(
            channel, lambda news: arena.tasks.spawn(check_soon(arena))
        ).ready()


async def check_soon(arena: Arena) -> None:
    await arena.jobs.schedule(HEALTH_JOB, TAGS[0])


async def tell_owners(arena: Arena, subject: str) -> int | None:
    """Make the owners' inboxes agree with the problems, now and every hour."""
    owners = [one for one in await rulings.moderators(arena) if one.owner]
    if not owners:
        return None
    found = {one.kind: one.message_text for one in (await read_health(arena)).problems}
    for owner in owners:
        await withdraw_problems(arena, owner.id, KINDS - found.keys())
        for kind, text in found.items():
            link = "/moderation" if kind == "waiting" else "/admin"
            await posting.post(arena, owner.id, "problem", kind, text, link)
    return arena.clock.now() + HOUR_MS


async def withdraw_problems(arena: Arena, player_id: str, kinds: set[str]) -> None:
    for kind in kinds:
        await posting.withdraw(arena, player_id, "problem", kind)


async def read_health(arena: Arena) -> Health:
    cases, machine = await waiting.count(arena), psutil.virtual_memory()
    disk, set_aside = _disk(arena.settings), await arena.jobs.count_set_aside()
    found: dict[str, Text] = {}
    if count := cases.results + cases.players:
        found["waiting"] = _WAITING(count=count)
    if disk and disk.free_bytes < LEAST_DISK_BYTES:
        found["disk"] = _DISK()
    if machine.available < LEAST_MEMORY_BYTES:
        found["memory"] = _MEMORY()
    if set_aside:
        found["jobs"] = _JOBS(count=set_aside)
    found |= await problems.noted_problems(arena.store, arena.clock.now())
    return Health(
        problems=[
            Problem(kind=kind, message_text=text, message=str(text)) for kind, text in found.items()
        ],
        waiting=count,
        backs_up=bool(arena.settings.backup_hours),
        last_backup_ms=_last_backup_ms(arena),
        disk=disk,
        memory=Space(free_bytes=machine.available, total_bytes=machine.total),
    )


def _disk(settings: Settings) -> Space | None:
    """Of the disks that hold the data and the backups, the one with less room."""
    folders = [one for one in (settings.data_dir, settings.backup_folder) if one.exists()]
    usage = min(map(shutil.disk_usage, folders), key=lambda one: one.free, default=None)
    return Space(free_bytes=usage.free, total_bytes=usage.total) if usage else None


def _last_backup_ms(arena: Arena) -> int | None:
    """Of this store, since the folder may also hold another's."""
    with suppress(OSError, ValueError):  # there is none, or the folder is being rotated
        saved = arena.settings.backup_folder.glob(f"freecell-*-{arena.store_id}.backup")
        return int(max(path.stat().st_mtime for path in saved) * 1000)
    return None
