"""A club's closed weeks in Redis: one record for each season, as `store.keys.clubs` lays out."""

import asyncio
from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json

from freecell_protocol.clubs import TableKind
from freecell_server.arena import Arena
from freecell_server.social.clubs.season_rules import ClosedWeek, Summary, WeekForm, season_of
from freecell_server.store.keys import clubs as keys


async def has_week(arena: Arena, club_id: str, monday: str) -> bool:
    key = keys.season(club_id, season_of(monday))
    return bool(await arena.store.call("HEXISTS", key, f"week:{monday}"))


async def find_week(arena: Arena, club_id: str, monday: str) -> ClosedWeek | None:
    [stored] = await _read(arena, club_id, "week", [monday])
    return ClosedWeek.model_validate_json(stored) if stored else None


async def scores_of(
    arena: Arena, club_id: str, kind: TableKind, mondays: Sequence[str]
) -> list[dict[str, int]]:
    """For each week, by player id."""
    return [from_json(one or "{}") for one in await _read(arena, club_id, kind, mondays)]


async def forms_of(arena: Arena, club_id: str, mondays: Sequence[str]) -> list[WeekForm]:
    return [
        WeekForm.model_validate_json(one) if one else WeekForm(ratios={}, fastest=None)
        for one in await _read(arena, club_id, "form", mondays)
    ]


async def handicaps_after(arena: Arena, club_id: str, monday: str) -> dict[str, int]:
    """Those that were fixed when this week closed, for the members who have one."""
    [stored] = await _read(arena, club_id, "next", [monday])
    handicaps: dict[str, int] = from_json(stored or "{}")
    return handicaps


async def summary_of(arena: Arena, club_id: str, season: str) -> Summary:
    stored = await arena.store.call("HGET", keys.season(club_id, season), "summary")
    return Summary.model_validate_json(stored or "{}")


async def summaries_of(arena: Arena, club_id: str, seasons: Sequence[str]) -> dict[str, Summary]:
    found = await asyncio.gather(*(summary_of(arena, club_id, season) for season in seasons))
    return dict(zip(seasons, found, strict=True))


async def version_of(arena: Arena, club_id: str, season: str) -> str | None:
    version: str | None = await arena.store.call("HGET", keys.season(club_id, season), "version")
    return version


async def _read(arena: Arena, club_id: str, part: str, mondays: Sequence[str]) -> list[Any]:
    call = arena.store.call
    replies = [
        call("HGET", keys.season(club_id, season_of(one)), f"{part}:{one}") for one in mondays
    ]
    return [await reply for reply in replies]
