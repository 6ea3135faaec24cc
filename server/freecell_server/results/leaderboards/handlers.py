"""The requests and routes of leaderboards."""

from functools import partial

from freecell_protocol.leaderboards import (
    Calendar,
    GetCalendar,
    GetLeaderboard,
    GetResult,
    Leaderboard,
    UnwatchLeaderboard,
    WatchLeaderboard,
)
from freecell_server.arena import Arena
from freecell_server.results.leaderboards.outcomes import outcome_of
from freecell_server.results.leaderboards.publishing import (
    erase,
    publish_puzzle_rating,
    publish_rating,
    publish_result,
    publish_rush,
)
from freecell_server.results.leaderboards.reading import board_asked_for, read_board, read_calendar
from freecell_server.results.leaderboards.watching import unwatch, watch
from freecell_server.transport.http import HttpRequest, reads
from freecell_server.transport.session import Later, Session


def install(arena: Arena) -> None:
    arena.requests.on(GetLeaderboard, partial(get_leaderboard, arena))
    arena.requests.on(WatchLeaderboard, partial(watch, arena))
    arena.requests.on(UnwatchLeaderboard, unwatch)
    arena.requests.on(GetCalendar, partial(get_calendar, arena))
    arena.requests.on(GetResult, partial(get_result, arena))
    arena.routes.api["/api/leaderboard"] = partial(leaderboard_route, arena)
    arena.routes.api["/api/leaderboard/calendar"] = partial(calendar_route, arena)
    arena.hooks.scorecard_changed.append(partial(publish_result, arena))
    arena.hooks.rating_changed.append(partial(publish_rating, arena))
    arena.hooks.puzzle_rating_changed.append(partial(publish_puzzle_rating, arena))
    arena.hooks.rush_settled.append(partial(publish_rush, arena))
    arena.hooks.player_erased.append(partial(erase, arena))


async def get_leaderboard(arena: Arena, session: Session, request: GetLeaderboard) -> Leaderboard:
    return await read_board(arena, session.player, board_asked_for(arena, request), request)


async def get_calendar(arena: Arena, session: Session, request: GetCalendar) -> Calendar:
    return await read_calendar(arena, session.player, request)


async def get_result(arena: Arena, session: Session, request: GetResult) -> Later:
    return Later(outcome_of(arena, session.player, request.game))


@reads(GetLeaderboard)
async def leaderboard_route(arena: Arena, request: HttpRequest) -> Leaderboard:
    """A page of a board. Takes the `leaderboard` request's fields; today's daily by default."""
    query = request.read(GetLeaderboard, board=request.query.get("board", "daily"))
    return await read_board(arena, None, board_asked_for(arena, query), query)


@reads(GetCalendar)
async def calendar_route(arena: Arena, request: HttpRequest) -> Calendar:
    """How many won each daily of a month. Takes `variant`, and any `day` of the month."""
    return await read_calendar(arena, None, request.read(GetCalendar))
