"""A race's job: it takes the race as far as it can go now. Any process may run it, even twice."""

import asyncio

from freecell_server.arena import Arena
from freecell_server.contests.races import rules
from freecell_server.contests.races.acting import resign
from freecell_server.contests.races.dealing import deal_games
from freecell_server.contests.races.race import Progress, Race, Racer
from freecell_server.contests.races.scoring import score, with_ratings
from freecell_server.contests.races.storage import (
    StoredRace,
    find_race,
    replace_race,
    report_progress,
)


async def conduct(arena: Arena, race_id: str) -> int | None:
    while stored := await find_race(arena, race_id):
        race, now_ms = await _step(arena, stored), arena.clock.now()
        if rules.is_abandoned(race, now_ms):
            await replace_race(arena, stored, None)
        elif race != stored.race:
            await replace_race(arena, stored, race)
        else:
            return rules.next_check_ms(race, now_ms)
    return None


async def _step(arena: Arena, stored: StoredRace) -> Race:
    race, now_ms = stored.race, arena.clock.now()
    match race.phase:
        case "waiting":
            return rules.note_absences(race, stored.attendance, now_ms)
        case "countdown":
            return rules.go(race, stored.attendance, arena.calendar, now_ms)
        case "dealing":
            return rules.run(race, refused=await deal_games(arena, race))
        case "running":
            return await _run(arena, stored, now_ms)
        case "scoring":
            await score(arena, race)
            return rules.finish(race)
        case "finished":
            return race


async def _run(arena: Arena, stored: StoredRace, now_ms: int) -> Race:
    race = rules.decide(stored.race, stored.progress, now_ms)
    if race.is_decided:
        return await with_ratings(arena, race) if race.rated else race
    if race.rated:
        race = rules.note_absences(race, stored.attendance, now_ms)
    deserters = rules.deserters(race, stored.progress, now_ms)
    playing = rules.unsettled(race, stored.progress)
    await asyncio.gather(*(_check(arena, race, one, deserted=one in deserters) for one in playing))
    return race


async def _check(arena: Arena, race: Race, racer: Racer, *, deserted: bool) -> None:
    game = await arena.games.find(racer.game or "")
    if game is None or await arena.players.get(racer.player) is None:
        # No result will ever come for a player who was deleted.
        gone = Progress(status="resigned", settled=True)
        await report_progress(arena, race.id, {racer.player: gone})
    elif deserted:
        await resign(arena, game.record.id)
