"""A race as everyone is told of it. It holds no cards, so one description serves all viewers."""

from collections.abc import Mapping

from freecell_protocol.races import RaceInfo, RacerInfo
from freecell_server.arena import Arena
from freecell_server.contests.races.placing import winners_places
from freecell_server.contests.races.race import Progress, Race, Racer
from freecell_server.contests.races.rules import host_of
from freecell_server.contests.races.storage import StoredRace
from freecell_server.players.player import Player

_STATES = {"dealing": "countdown", "scoring": "running"}
_NO_PROGRESS = Progress()


async def players_of(arena: Arena, race: Race) -> dict[str, Player]:
    return await arena.players.get_many(racer.player for racer in race.racers)


def describe_race(stored: StoredRace, players: Mapping[str, Player]) -> RaceInfo:
    race, attendance = stored.race, stored.attendance
    is_finished = race.phase == "finished"
    winners = winners_places(stored.progress)

    def player_of(racer: Racer) -> Player:
        return players.get(racer.player) or Player(racer.player, "Deleted player")

    def describe(racer: Racer) -> RacerInfo:
        player, progress = player_of(racer), stored.progress.get(racer.player, _NO_PROGRESS)
        change = racer.change if is_finished else None
        return RacerInfo(
            player=player.id,
            name=player.name,
            bot=player.bot,
            game=racer.game if race.is_dealt else None,
            status=(progress.status if racer.game else "absent") if race.is_dealt else "waiting",
            moves=progress.moves,
            home=progress.home,
            elapsed_ms=progress.elapsed_ms,
            place=racer.place or winners.get(racer.player),
            connected=bool(racer.pace_ms) or racer.player in attendance.connected,
            ready=bool(racer.pace_ms) or racer.player in attendance.ready,
            rating=change.before.rating if change else racer.rating,
            rating_change=change.after.rating - change.before.rating if change else None,
        )

    shows_number = race.is_dealt if race.source == "deal" else is_finished
    return RaceInfo(
        id=race.id,
        variant=race.variant,
        host=player_of(host_of(race, attendance)).id,
        state=_STATES.get(race.phase, race.phase),
        starts_ms=race.starts_ms,
        racers=[describe(racer) for racer in race.racers],
        source=race.source,
        deal=race.deal if shows_number else None,
        day=race.day,
        limit_ms=None if race.source == "daily" else race.limit_ms,
        ends_ms=race.ends_ms,
        rated=race.rated,
        open_boards=race.open_boards,
        watchers=attendance.watchers,
        rematch=race.rematch,
    )
