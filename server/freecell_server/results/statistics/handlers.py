"""The requests, routes and link preview of profiles."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from freecell_protocol import Message
from freecell_protocol.achievements import GetJourney, Journey
from freecell_protocol.statistics import (
    GetPastGames,
    GetProfile,
    GetTrends,
    GetWonDeals,
    PastGames,
    Profile,
    Trends,
    WonDeals,
)
from freecell_server.arena import Arena
from freecell_server.games.record import rules_key
from freecell_server.players.player import Player
from freecell_server.players.wording import marked_name
from freecell_server.results.statistics import grading, recording
from freecell_server.results.statistics.journey import JourneyLines
from freecell_server.results.statistics.past_games import past_games
from freecell_server.results.statistics.profiles import statistics_of, won_deals
from freecell_server.results.statistics.subjects import is_hidden, subject_of
from freecell_server.results.statistics.trends import TrendLines
from freecell_server.transport.http import HttpRequest, reads
from freecell_server.transport.session import Session
from freecell_web.site import Preview
from freecell_words import Phrase

_PREVIEW = Phrase("preview.profile", "Games played: {played}. Won: {won}.")

_Request = TypeVar("_Request")


def install(arena: Arena) -> None:
    arena.requests.on(GetProfile, partial(_ask, _profile, arena))
    arena.requests.on(GetPastGames, partial(_ask, _games, arena))
    arena.requests.on(GetWonDeals, partial(_ask, _deals, arena))
    arena.requests.on(GetTrends, partial(_ask, _trends, arena))
    arena.requests.on(GetJourney, partial(_ask, _journey, arena))
    arena.jobs.on_bulk(grading.GRADE_JOB, partial(grading.grade_next, arena))
    arena.routes.api["/api/players/{name}"] = partial(profile_route, arena)
    arena.routes.api["/api/players/{name}/games"] = partial(games_route, arena)
    arena.routes.api["/api/players/{name}/deals"] = partial(deals_route, arena)
    arena.routes.api["/api/players/{name}/trends"] = partial(trends_route, arena)
    arena.routes.api["/api/players/{name}/journey"] = partial(journey_route, arena)
    arena.previews["/player/{name}"] = partial(profile_preview, arena)
    arena.hooks.projections.append(partial(recording.project, arena))
    arena.hooks.player_erased.append(partial(recording.erase, arena))
    arena.hooks.exports["statistics"] = partial(_export, arena)


@reads(GetProfile)
async def profile_route(arena: Arena, request: HttpRequest) -> Profile:
    """A player's statistics."""
    return await _profile(arena, None, request.read(GetProfile))


@reads(GetPastGames)
async def games_route(arena: Arena, request: HttpRequest) -> PastGames:
    """A player's finished games. Takes `variant`, `cells`, `result`, `before` and `limit`."""
    return await _games(arena, None, request.read(GetPastGames))


@reads(GetWonDeals)
async def deals_route(arena: Arena, request: HttpRequest) -> WonDeals:
    """A player's bests on numbered deals. Takes `variant`, `from_deal` and `limit`."""
    return await _deals(arena, None, request.read(GetWonDeals))


@reads(GetTrends)
async def trends_route(arena: Arena, request: HttpRequest) -> Trends:
    """A player's results by month and by grade. Takes `variant` and `cells`."""
    return await _trends(arena, None, request.read(GetTrends))


@reads(GetJourney)
async def journey_route(arena: Arena, request: HttpRequest) -> Journey:
    """A player's way through the classic deals. Takes `variant`, `after` and `map`."""
    return await _journey(arena, None, request.read(GetJourney))


async def profile_preview(arena: Arena, request: HttpRequest) -> Preview:
    profile = await _profile(arena, None, GetProfile(name=request.parts["name"]))
    played = sum(one.played for one in profile.statistics)
    won = sum(one.won for one in profile.statistics)
    title = marked_name(profile.name, profile.bot)
    return Preview(title, _PREVIEW(played=played, won=won))


async def _ask(
    answer: Callable[[Arena, Player, _Request], Awaitable[Message]],
    arena: Arena,
    session: Session,
    request: _Request,
) -> Message:
    return await answer(arena, session.player, request)


async def _profile(arena: Arena, viewer: Player | None, request: GetProfile) -> Profile:
    player = await subject_of(arena, viewer, request.name)
    statistics = [] if is_hidden(player, viewer) else await statistics_of(arena, player)
    if viewer is None or viewer.id != player.id:
        seen = (one for one in statistics if one.played or one.ratings)
        statistics = [one.model_copy(update={"held": 0}) for one in seen]
    return Profile(
        player=player.id,
        name=player.name,
        bot=player.bot,
        banned=player.banned,
        statistics=[one for one in statistics if one.cells is None],
        fewer_cells=[one for one in statistics if one.cells is not None],
    )


async def _games(arena: Arena, viewer: Player | None, request: GetPastGames) -> PastGames:
    player = await subject_of(arena, viewer, request.name)
    if is_hidden(player, viewer):
        return PastGames(games=[], next=None)
    return await past_games(arena, viewer, player, request)


async def _deals(arena: Arena, viewer: Player | None, request: GetWonDeals) -> WonDeals:
    player = await subject_of(arena, viewer, request.name)
    if is_hidden(player, viewer):
        return WonDeals(deals=[], next=None)
    return await won_deals(arena, player, request)


async def _trends(arena: Arena, viewer: Player | None, request: GetTrends) -> Trends:
    player = await subject_of(arena, viewer, request.name)
    if is_hidden(player, viewer):
        return Trends(months=[], grades=[], ungraded=0)
    rules = rules_key(request.variant, request.cells)
    trends = await TrendLines(arena.store, player.id, rules).read()
    if trends.ungraded and viewer and viewer.id == player.id:
        await grading.grade_later(arena, player.id, rules)
    return trends


async def _journey(arena: Arena, viewer: Player | None, request: GetJourney) -> Journey:
    player = await subject_of(arena, viewer, request.name)
    if is_hidden(player, viewer):
        return Journey(won=0, helped=0, tried=0, next=None, stretches=[])
    return await JourneyLines(arena.store, player.id, request.variant).read(request)


async def _export(arena: Arena, player: Player) -> list[dict[str, Any]]:
    return [one.model_dump() for one in await statistics_of(arena, player)]
