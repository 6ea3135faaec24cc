"""A race as viewers are told of it. It holds no cards, so only a block makes their views differ."""

import asyncio
from collections.abc import Collection, Mapping
from itertools import compress
from typing import Literal, TypeAlias

from freecell_protocol.races import Course, RaceInfo, RacerInfo, RemovedPlayer
from freecell_server.access.friendships import blocks
from freecell_server.arena import Arena
from freecell_server.contests.races.placing import winners_places
from freecell_server.contests.races.race import Progress, Race, Racer
from freecell_server.contests.races.rules import AWAY_LIMIT_MS, host_of
from freecell_server.contests.races.storage import StoredRace, courses_of, find_race
from freecell_server.players.player import Player, info_of
from freecell_server.players.rivals import strength_of

#: "none" also for a rematch that was asked for, but in which nobody waits any more.
RematchState: TypeAlias = Literal["none", "open", "begun"]

_STATES = {"dealing": "countdown", "scoring": "running"}
_NO_PROGRESS = Progress()


async def players_of(arena: Arena, race: Race) -> dict[str, Player]:
    return await arena.players.get_many(racer.player for racer in race.racers)


async def describe_for(arena: Arena, viewer: Player | None, stored: StoredRace) -> RaceInfo:
    race = stored.race
    players = await arena.players.get_many(named_in(race))
    info = describe_race(stored, players, await rematch_state(arena, race))
    return hiding(info, await _blockers(arena, viewer, race, players)) if viewer else info


async def courses_for(arena: Arena, viewer: Player, race: Race) -> list[Course]:
    """Each racer's progress over time, but for those who are deleted or have blocked the viewer."""
    players, courses = await players_of(arena, race), await courses_of(arena, race.id)
    blockers = await _blockers(arena, viewer, race, players)
    return [
        Course(player=player.id, steps=courses[id_])
        for id_, player in players.items()
        if id_ in courses and player.id not in blockers
    ]


async def _blockers(
    arena: Arena, viewer: Player, race: Race, players: Mapping[str, Player]
) -> set[str]:
    racers = [players[racer.player] for racer in race.racers if racer.player in players]
    blocking = await asyncio.gather(*(blocks(arena, racer, viewer) for racer in racers))
    return {racer.id for racer in compress(racers, blocking)}


def named_in(race: Race) -> set[str]:
    return {
        *(racer.player for racer in race.racers),
        *race.removed,
        *race.awaited,
        *race.challenged,
    }


async def rematch_state(arena: Arena, race: Race) -> RematchState:
    rematch = await find_race(arena, race.rematch) if race.rematch else None
    if rematch is None:
        return "none"
    if rematch.race.phase != "waiting":
        return "begun"
    return "open" if rematch.race.racer(rematch.attendance.connected) else "none"


def hiding(info: RaceInfo, player_ids: Collection[str]) -> RaceInfo:
    """Leave out these racers' progress while they play. Their results are public."""
    blank = {"hidden": True, "moves": 0, "home": 0, "solved": 0, "elapsed_ms": 0}
    racers = [
        racer.model_copy(update=blank)
        if racer.player in player_ids and racer.status == "playing"
        else racer
        for racer in info.racers
    ]
    return info.model_copy(update={"racers": racers})


def describe_race(
    stored: StoredRace, players: Mapping[str, Player], rematch: RematchState
) -> RaceInfo:
    race, attendance = stored.race, stored.attendance
    is_finished = race.phase == "finished"
    winners = winners_places(stored.progress)

    def player_of(player_id: str) -> Player:
        return players.get(player_id) or Player(player_id, "Deleted player")

    def describe(racer: Racer) -> RacerInfo:
        player, progress = player_of(racer.player), stored.progress.get(racer.player, _NO_PROGRESS)
        status = _status(race, racer, progress)
        change = racer.change if is_finished else None
        return RacerInfo(
            player=player.id,
            name=player.name,
            bot=player.bot,
            deleted=racer.player not in players,
            strength=strength_of(racer.player),
            recorded=bool(racer.recording),
            game=(racer.recording if is_finished else None)
            or (racer.game if race.is_dealt else None),
            status=status,
            moves=progress.moves,
            home=progress.home,
            solved=progress.solved,
            elapsed_ms=progress.elapsed_ms,
            place=winners.get(racer.player) or racer.place,
            connected=racer.is_played_back or racer.player in attendance.connected,
            ready=racer.is_played_back or racer.player in attendance.ready,
            rating=change.before.rating if change else racer.rating,
            rating_change=change.after.rating - change.before.rating if change else None,
            timed_out=racer.timed_out and status == "resigned",
            seen_daily=racer.seen_daily,
            hidden=False,
        )

    awaited = dict.fromkeys(id_ for id_ in (*race.awaited, *race.challenged) if id_ in players)
    shows_number = race.is_dealt if race.source == "deal" else is_finished
    return RaceInfo(
        id=race.id,
        variant=race.variant,
        cells=race.cells,
        grade=race.grade,
        host=player_of(host_of(race, attendance)).id,
        state=_STATES.get(race.phase, race.phase),
        starts_ms=race.starts_ms,
        racers=[describe(racer) for racer in race.racers],
        source=race.source,
        deal=race.deal if shows_number else None,
        day=race.day,
        new_day=race.new_day,
        instant=race.instant,
        limit_ms=None if race.source == "daily" else race.limit_ms,
        ends_ms=race.ends_ms,
        rated=race.rated,
        tournament=race.tournament and race.tournament.partition(":")[0],
        open_boards=bool(race.open_boards),
        audience=race.audience,
        watchers=attendance.watchers,
        rematch=None if rematch == "none" else race.rematch,
        rematch_begun=rematch == "begun",
        away_limit_ms=AWAY_LIMIT_MS if race.rated else None,
        removed=[
            RemovedPlayer(player=players[id_].id, name=players[id_].name)
            for id_ in race.removed
            if id_ in players
        ],
        awaited=[info_of(players[id_]) for id_ in awaited if not race.racer(players[id_].ids)],
    )


def _status(race: Race, racer: Racer, progress: Progress) -> str:
    if race.is_dealt:
        return progress.status if racer.has_cards else "absent"
    return "absent" if racer.left_ms is not None and not racer.game else "waiting"
