"""The games that wait for an operator: held results, and reported games."""

import asyncio
from collections import Counter
from typing import NamedTuple

from freecell_protocol.errors import Forbidden
from freecell_protocol.fair_play import Report
from freecell_server.access.viewing import view_of
from freecell_server.arena import Arena
from freecell_server.games.result import Result
from freecell_server.players.player import Player
from freecell_server.results.settlement import result_of
from freecell_server.store.keys import fair_play as keys


class Case(NamedTuple):
    result: Result
    #: How many gave each reason.
    reports: Counter[str]


async def note_if_held(arena: Arena, result: Result) -> None:
    if result.standing.state == "held":
        await arena.store.call("ZADD", keys.DOCKET, "NX", result.finished_ms, result.record.id)


async def file_report(arena: Arena, reporter: Player, report: Report) -> None:
    game = await arena.games.get(report.game)
    await view_of(arena, reporter, game)
    if game.record.player in reporter.ids:
        raise Forbidden("This is your own game")
    if not game.over:
        raise Forbidden("A game can be reported once it is over")
    name = keys.reports(report.game)
    # A second report by the same player does not reopen a case that has been ruled on.
    if not await arena.store.call("HEXISTS", name, reporter.id):
        await arena.store.call("ZADD", keys.DOCKET, "NX", arena.clock.now(), report.game)
    await asyncio.gather(
        arena.store.call("HSET", name, reporter.id, report.reason),
        arena.store.call("PEXPIRE", name, keys.REPORTS_LIFETIME_MS),
    )


async def case_of(arena: Arena, game_id: str) -> Case | None:
    result = await result_of(arena, game_id)
    if result is None:
        return None
    return Case(result, Counter(await arena.store.call("HVALS", keys.reports(game_id))))


async def open_cases(arena: Arena, limit: int) -> tuple[list[Case], int]:
    """The newest cases, and how many there are in all."""
    cases: list[Case] = []
    for game_id in await arena.store.call("ZRANGE", keys.DOCKET, 0, limit - 1, "REV"):
        if case := await case_of(arena, game_id):
            cases.append(case)
        else:  # deleted with its account
            await close_case(arena, game_id)
    return cases, await arena.store.call("ZCARD", keys.DOCKET)


async def close_case(arena: Arena, game_id: str) -> None:
    await arena.store.call("ZREM", keys.DOCKET, game_id)
