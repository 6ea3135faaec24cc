"""Requests, routes and jobs."""

from functools import partial

from freecell_protocol import races as protocol
from freecell_protocol.errors import Forbidden
from freecell_protocol.session import Ok
from freecell_server.access.contests import ContestKind, contest_kinds
from freecell_server.arena import Arena
from freecell_server.contests.races import head_to_head, open_races, playback, progress
from freecell_server.contests.races.conductor import conduct
from freecell_server.contests.races.describing import courses_for, describe_for, players_of
from freecell_server.contests.races.feed import interest_key
from freecell_server.contests.races.lobby import Lobby
from freecell_server.contests.races.preview import preview_of
from freecell_server.contests.races.spectators import open_games, race_visibility
from freecell_server.contests.races.storage import RACE_JOB, channel, get_race
from freecell_server.play.reactions import send_reaction
from freecell_server.store.keys.tags import MINUTE_MS
from freecell_server.transport.http import HttpRequest
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_web.site import Preview
from freecell_words import Phrase

_MANY_OPENED = Phrase("race.many_opened", "You have opened many races. Wait a moment")
_NOT_FOLLOWED = Phrase("race.not_followed", "Join or watch the race first")

COURSES = Allowance("race-courses", 30, MINUTE_MS, _MANY_OPENED())


def install(arena: Arena) -> None:
    lobby = Lobby(arena)
    arena.requests.on(protocol.CreateRace, lobby.create)
    arena.requests.on(protocol.JoinRace, lobby.join)
    arena.requests.on(protocol.WatchRace, lobby.watch)
    arena.requests.on(protocol.SetReady, lobby.set_ready)
    arena.requests.on(protocol.AddBot, lobby.add_rival)
    arena.requests.on(protocol.ShowCards, lobby.show_cards)
    arena.requests.on(protocol.RemoveRacer, lobby.remove)
    arena.requests.on(protocol.ReadmitRacer, lobby.readmit)
    arena.requests.on(protocol.StartRace, lobby.start)
    arena.requests.on(protocol.LeaveRace, lobby.leave)
    arena.requests.on(protocol.Rematch, lobby.rematch)
    arena.requests.on(protocol.UnwatchRace, unwatch)
    arena.requests.on(protocol.ReactInRace, partial(react, arena))
    arena.requests.on(protocol.GetOpenRaces, partial(open_races.get_open_races, arena))
    arena.requests.on(protocol.GetHeadToHead, partial(get_head_to_head, arena))
    arena.requests.on(protocol.GetRaceCourses, partial(get_courses, arena))
    arena.requests.on(protocol.GetOpenBoards, partial(get_open_boards, arena))
    arena.routes.api["/api/races/{race}"] = partial(race_route, arena)
    arena.previews["/race/{race}"] = partial(race_preview, arena)

    contest_kinds(arena)["race"] = ContestKind(partial(race_visibility, arena))
    arena.jobs.on(RACE_JOB, partial(conduct, arena))
    arena.jobs.on(playback.PLAYBACK_JOB, partial(playback.play, arena))
    arena.hooks.game_advanced.append(progress.ProgressReporter(arena).game_advanced)
    arena.hooks.projections.append(partial(progress.project, arena))
    arena.hooks.player_merged.append(partial(head_to_head.carry_over, arena))
    arena.hooks.player_erased.append(partial(head_to_head.erase, arena))
    arena.hooks.player_merged.append(partial(open_races.carry_over, arena))
    arena.hooks.player_erased.append(partial(open_races.erase, arena))
    arena.hooks.exports["head_to_head"] = partial(head_to_head.export, arena)


async def unwatch(session: Session, request: protocol.UnwatchRace) -> Ok:
    session.drop(interest_key(request.race))
    return Ok()


async def react(arena: Arena, session: Session, request: protocol.ReactInRace) -> Ok:
    if interest_key(request.race) not in session.interests:
        raise Forbidden(_NOT_FOLLOWED())
    await send_reaction(arena, session.player, channel(request.race), request.reaction)
    return Ok()


async def get_head_to_head(
    arena: Arena, session: Session, request: protocol.GetHeadToHead
) -> protocol.HeadToHead:
    race = (await get_race(arena, request.race)).race
    players = await players_of(arena, race)
    people = [players[racer.player] for racer in race.clients if racer.player in players]
    return protocol.HeadToHead(rivals=await head_to_head.rivalries(arena, session.player, people))


async def get_courses(
    arena: Arena, session: Session, request: protocol.GetRaceCourses
) -> protocol.RaceCourses:
    await arena.allowances.spend(COURSES, session.player.id)
    race = (await get_race(arena, request.race)).race
    courses = await courses_for(arena, session.player, race)
    return protocol.RaceCourses(race=race.id, courses=courses)


async def get_open_boards(
    arena: Arena, session: Session, request: protocol.GetOpenBoards
) -> protocol.OpenBoards:
    race = (await get_race(arena, request.race)).race
    games = await open_games(arena, race, session.player) if race.is_dealt else []
    return protocol.OpenBoards(race=race.id, games=games)


async def race_route(arena: Arena, request: HttpRequest) -> protocol.RaceInfo:
    """A race, with each racer's progress and place."""
    return await describe_for(arena, None, await get_race(arena, request.parts["race"]))


async def race_preview(arena: Arena, request: HttpRequest) -> Preview:
    return preview_of(await race_route(arena, request))
