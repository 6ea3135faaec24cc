"""Requests, routes and jobs."""

from functools import partial

from freecell_protocol import races as protocol
from freecell_protocol.errors import Conflict, Forbidden
from freecell_protocol.session import Ok
from freecell_server.access.contests import ContestKind, contest_kinds
from freecell_server.arena import Arena
from freecell_server.contests.races import bots, head_to_head, open_races, progress
from freecell_server.contests.races.conductor import conduct
from freecell_server.contests.races.describing import courses_for, describe_for, players_of
from freecell_server.contests.races.feed import interest_key
from freecell_server.contests.races.lobby import Lobby
from freecell_server.contests.races.preview import preview_of
from freecell_server.contests.races.spectators import race_sight
from freecell_server.contests.races.storage import RACE_JOB, channel, get_race
from freecell_server.play.reactions import send_reaction
from freecell_server.store.keys.tags import MINUTE_MS
from freecell_server.transport.http import HttpRequest
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_web.site import Preview

COURSES = Allowance("race-courses", 30, MINUTE_MS, "You have opened many races. Wait a moment")


def install(arena: Arena) -> None:
    lobby = Lobby(arena)
    arena.requests.on(protocol.CreateRace, lobby.create)
    arena.requests.on(protocol.JoinRace, lobby.join)
    arena.requests.on(protocol.WatchRace, lobby.watch)
    arena.requests.on(protocol.SetReady, lobby.set_ready)
    arena.requests.on(protocol.AddBot, lobby.add_bot)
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
    arena.routes.api["/api/races/{race}"] = partial(race_route, arena)
    arena.previews["/race/{race}"] = partial(race_preview, arena)

    contest_kinds(arena)["race"] = ContestKind(partial(race_sight, arena))
    arena.jobs.on(RACE_JOB, partial(conduct, arena))
    arena.jobs.on(bots.BOT_JOB, partial(bots.play, arena))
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
        raise Forbidden("Join or watch the race first")
    await send_reaction(arena, session.player, channel(request.race), request.reaction)
    return Ok()


async def get_head_to_head(
    arena: Arena, session: Session, request: protocol.GetHeadToHead
) -> protocol.HeadToHead:
    race = (await get_race(arena, request.race)).race
    players = await players_of(arena, race)
    rivals = [players[racer.player] for racer in race.racers if racer.player in players]
    return protocol.HeadToHead(rivals=await head_to_head.rivalries(arena, session.player, rivals))


async def get_courses(
    arena: Arena, session: Session, request: protocol.GetRaceCourses
) -> protocol.RaceCourses:
    await arena.allowances.spend(COURSES, session.player.id)
    race = (await get_race(arena, request.race)).race
    if race.phase != "finished":
        raise Conflict("This race has not finished")
    courses = await courses_for(arena, session.player, race)
    return protocol.RaceCourses(race=race.id, courses=courses)


async def race_route(arena: Arena, request: HttpRequest) -> protocol.RaceInfo:
    """A race, with each racer's progress and place."""
    return await describe_for(arena, None, await get_race(arena, request.parts["race"]))


async def race_preview(arena: Arena, request: HttpRequest) -> Preview:
    return preview_of(await race_route(arena, request))
