"""The racers whom the server plays. A rival and a recording are alike a log of timed actions.

One job for each race plays them all. A rival's actions also go into a game of its own, which can
be watched. A recording has none, so that nothing is added to its owner's.
"""

import asyncio
from bisect import bisect_right
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from freecell_engine import Board, deal
from freecell_server.arena import Arena
from freecell_server.contests.races import acting, rules, storage
from freecell_server.contests.races.progress import progress_of, report_result
from freecell_server.contests.races.race import Race, Racer
from freecell_server.contests.races.storage import StoredRace
from freecell_server.contests.rivals.playing import even_log, rival_log, winning_line
from freecell_server.games.stored import OpenGame, replay_onto
from freecell_server.games.timeline import EXPIRE, PLAYING, Entry, Timeline
from freecell_server.players.rivals import strength_of

PLAYBACK_JOB = "playback"

#: Actions that come closer together are played at once, each with its own time.
_LEAST_PAUSE_MS = 400


class _Script(NamedTuple):
    #: The log's items, without their commas.
    actions: list[str]
    #: The deal, and the game after each of them.
    entries: list[Entry]


_replayed: LRUCache[tuple[Board, str], _Script] = LRUCache(400)


async def play(arena: Arena, race_id: str) -> int | None:
    stored = await storage.find_race(arena, race_id)
    if stored is None or stored.race.phase != "running":
        return None
    race = stored.race
    racers = [one for one in rules.unsettled(race, stored.progress) if one.is_played_back]
    start = deal(race.deal or 0, race.variant, race.cells)
    logs = await _logs(arena, race, racers, start)
    turns = [_play(arena, stored, one, await _script(start, logs[one.player])) for one in racers]
    due_ms = min(filter(None, await asyncio.gather(*turns)), default=None)
    return due_ms and max(due_ms, arena.clock.now() + _LEAST_PAUSE_MS)


async def _play(arena: Arena, stored: StoredRace, racer: Racer, script: _Script) -> int | None:
    """Take a racer as far as is due. Returns when their next action is."""
    race, entries, last = stored.race, script.entries, script.entries[-1]
    starts_ms = race.starts_ms or 0
    elapsed_ms = min(arena.clock.now() - starts_ms, race.limit_ms)
    is_last_turn = elapsed_ms == race.limit_ms or rules.are_people_done(race, stored.progress)
    # Nobody is kept waiting: a win to come is played out at once, and any other game stops.
    if is_last_turn and last.status == "won" and last.elapsed_ms < race.limit_ms:
        elapsed_ms = last.elapsed_ms
    count = bisect_right(entries, elapsed_ms, lo=1, key=lambda entry: entry.elapsed_ms)
    played = entries[:count]
    is_over = played[-1].status != PLAYING

    if is_last_turn or is_over or count - 1 > stored.progress[racer.player].seq:
        if racer.game and not await _write(arena, racer.game, script.actions[: count - 1], is_over):
            return None
        if not (is_last_turn or is_over):
            await storage.report_progress(arena, race.id, {racer.player: progress_of(played)})
        elif racer.game:
            await acting.expire(arena, racer.game)
        else:
            stop = Entry(EXPIRE, elapsed_ms, "expired", played[-1].moves, played[-1].board)
            await report_result(arena, race.id, racer.player, played + [stop] * (not is_over))
    if is_last_turn or is_over:
        return None
    return starts_ms + min(entries[count].elapsed_ms, race.limit_ms)


async def _write(arena: Arena, game_id: str, actions: list[str], ends: bool) -> bool:
    """Bring a rival's game up to these actions. Returns whether it goes on."""
    log = "".join(f"{action}," for action in actions)
    while isinstance(game := await arena.games.find(game_id), OpenGame) and not game.over:
        if game.log.startswith(log):
            return True
        if not log.startswith(game.log):  # a failover lost the log that this game was following
            await acting.expire(arena, game_id)
        elif await acting.append(arena, game, log[len(game.log) :], ends=ends):
            return not ends
    return False


async def _logs(arena: Arena, race: Race, racers: list[Racer], start: Board) -> dict[str, str]:
    """By player. They are kept with the race, so that every process follows the same ones."""
    logs = await storage.playback_logs(arena, race.id)
    if missing := [one for one in racers if one.player not in logs]:
        has_rival = any(not one.recording for one in missing)
        line = await arena.solver.par.run(partial(winning_line, start)) if has_rival else ()
        for racer in missing:
            if racer.recording:
                game = await arena.games.find(racer.recording)
                log = game.log if game else f"{EXPIRE} 0,"
            elif racer.pace_ms:
                log = even_log(line, racer.pace_ms)
            else:
                log = rival_log(start, line, strength_of(racer.player) or 1, race.id)
            logs[racer.player] = await storage.offer_playback_log(arena, race.id, racer.player, log)
    return logs


async def _script(start: Board, log: str) -> _Script:
    if (script := _replayed.get((start, log))) is None:
        timeline = Timeline(start)
        await replay_onto(timeline, log)
        script = _replayed[start, log] = _Script(log.split(",")[:-1], timeline.entries)
    return script
