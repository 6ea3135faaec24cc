"""A race's job: it takes the race as far as it can go now. Any process may run it, even twice."""

import asyncio

from freecell_server.arena import Arena
from freecell_server.contests.races import rules
from freecell_server.contests.races.acting import resign, time_out
from freecell_server.contests.races.dealing import deal_games
from freecell_server.contests.races.playback import PLAYBACK_JOB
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
        back_ms = await arena.outages.ended_ms()
        race, now_ms = await _step(arena, stored, back_ms), arena.clock.now()
        if rules.is_abandoned(race, now_ms, back_ms):
            await replace_race(arena, stored, None)
        elif race != stored.race:
            await replace_race(arena, stored, race)
        else:
            return rules.next_check_ms(race, stored.progress, arena.calendar, now_ms, back_ms)
    return None


async def _step(arena: Arena, stored: StoredRace, back_ms: int) -> Race:
    race, now_ms = stored.race, arena.clock.now()
    match race.phase:
        case "waiting":
            return rules.wait(race, stored.attendance, arena.calendar, now_ms)
        case "countdown":
            return rules.end_countdown(race, stored.attendance, arena.calendar, now_ms)
        case "dealing":
            return rules.run(race, refused=await deal_games(arena, race))
        case "running":
            return await _run(arena, stored, now_ms, back_ms)
        case "scoring":
            await score(arena, race, stored.progress)
            return rules.finish(race)
        case "finished":
            return race


async def _run(arena: Arena, stored: StoredRace, now_ms: int, back_ms: int) -> Race:
    race, progress = stored.race, stored.progress
    if race.can_end_by_absence:
        race = rules.note_absences(race, stored.attendance, now_ms)
    race = rules.decide(race, progress, now_ms, back_ms)
    if race.is_decided:
        return await with_ratings(arena, race, progress) if race.rated else race
    race = rules.time_out(race, progress, now_ms, back_ms)
    # Why a racer has left is stored first, so that it is known when their game is seen to end.
    if race == stored.race:
        playing = rules.unsettled(race, progress)
        people = [racer for racer in playing if not racer.is_played_back]
        if people != playing:
            await arena.jobs.schedule(PLAYBACK_JOB, race.id)
        await asyncio.gather(*(_end_if_gone(arena, stored, racer, now_ms) for racer in people))
    return race


async def _end_if_gone(arena: Arena, stored: StoredRace, racer: Racer, now_ms: int) -> None:
    race = stored.race
    game = await arena.games.find(racer.game or "")
    if game is None or await arena.players.get(racer.player) is None:
        # No result will ever come for a player who was deleted.
        left_ms = rules.last_seen_ms(race, racer, stored.progress, now_ms)
        gone = Progress(status="resigned", elapsed_ms=left_ms - (race.starts_ms or 0), settled=True)
        await report_progress(arena, race.id, {racer.player: gone})
    elif racer.timed_out:
        await time_out(arena, game.record.id)
    elif racer.left_ms is not None:
        await resign(arena, game.record.id)
