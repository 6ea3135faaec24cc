"""Finished games with chosen times, stored as real logs and settled as any others are."""

import asyncio
from functools import cache

from freecell_engine import deal as dealt
from freecell_server.deals.daily import daily_contest, daily_secret
from freecell_server.fair_play.reasons import typed
from freecell_server.games.record import GameRecord, Terms
from freecell_server.games.result import Standing
from freecell_server.games.storage import Appender
from freecell_server.games.timeline import Timeline
from freecell_server.store.keys.tags import DAY_MS, new_id
from tests.support.lines import winning_line


@cache
def line_of(deal, variant="freecell"):
    return tuple(winning_line(dealt(deal, variant)))


async def guest(server, name=None, bot=False):
    """The id of a new player who has no connection."""
    return (await server.arena.players.create_guest(name, bot=bot)).id


async def finish(server, player, seconds=100, *, deal=1, won=True, wasted=0, **game):
    """Store a game whose actions are evenly spaced. `wasted` moves are made and undone first."""
    line = line_of(deal, game.get("variant", "freecell"))
    actions = [line[0], "undo"] * wasted + list(line if won else (line[0], "resign"))
    elapsed_ms = round(seconds * 1000)
    timed = [(one, elapsed_ms * count // len(actions)) for count, one in enumerate(actions, 1)]
    return await store_game(server, player, timed, deal=deal, **game)


async def store_game(
    server, player, timed, *, deal, day=None, variant="freecell", ranked=True, started_ms=None
):
    """Store a game that ends now, or on its `day` if that is past, and return its record."""
    arena = server.arena
    ends_ms = arena.clock.now()
    if day and day < arena.today():
        ends_ms = arena.calendar.begins_ms(day) + DAY_MS // 2
    record = GameRecord(
        id=new_id(beside=player),
        player=player,
        variant=variant,
        terms=Terms(contests=daily_contest(variant, day), help="confirm") if day else Terms(),
        origin="daily" if day else "deal",
        deal=deal,
        day=day,
        secret=daily_secret(arena, variant, day) if day else None,
        started_ms=started_ms or ends_ms - timed[-1][1],
        deadline_ms=arena.clock.now() + DAY_MS,
    )
    timeline = Timeline(record.start())
    log = "".join(timeline.add(action, elapsed_ms) for action, elapsed_ms in timed)
    await arena.games.create(
        record, ranked=ranked, as_attempt=bool(day and ranked and started_ms is None)
    )
    tip, stored = (await arena.games.get(record.id)).tip, asyncio.Future()
    Appender(arena.store, record.id).append(tip, log, True, False, stored.set_result)
    assert await stored == 1
    await _settled(server, record)
    return record


async def restand(server, record, state, reason=""):
    await server.arena.archive.set_standing(record, Standing(state=state, reason=typed(reason)))
    await _settled(server, record)


async def _settled(server, record):
    server.arena.jobs.wake(record.id[0])
    await server.settled(record.id)


async def column(wire, board, field="player", **query):
    """One field of each row on a page of a board."""
    page = await wire.ok("leaderboard", board=board, **query)
    return [entry[field] for entry in page["entries"]]


async def befriend(wire, *others):
    for other in others:
        await wire.ok("friends.add", player=other.id)
        await other.ok("friends.add", player=wire.id)
