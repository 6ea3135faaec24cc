"""Reporting games' progress to their races: in batches during play, and always at the end."""

import asyncio
from collections.abc import Sequence

from freecell_engine import solved
from freecell_server.arena import Arena
from freecell_server.contests.races.race import Progress
from freecell_server.contests.races.storage import report_progress
from freecell_server.games.course import course_of
from freecell_server.games.live import LiveGame
from freecell_server.games.result import Result
from freecell_server.games.timeline import Entry

_MERGE_SECONDS = 0.1
_MOST_STEPS = 80


def progress_of(entries: Sequence[Entry]) -> Progress:
    last = entries[-1]
    home = last.board.home
    return Progress(
        seq=len(entries) - 1,
        status=last.status,
        moves=last.moves,
        home=home,
        solved=solved(entries[0].board, last.board),
        elapsed_ms=last.elapsed_ms,
        reached_ms=next(entry.elapsed_ms for entry in entries if entry.board.home >= home),
    )


class ProgressReporter:
    """A report that a crash loses is made good by the racer's next move or result."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        #: By race, then by player.
        self._advanced: dict[str, dict[str, LiveGame]] = {}

    def game_advanced(self, game: LiveGame) -> None:
        if race_id := game.record.race:
            if race_id not in self._advanced:
                self._advanced[race_id] = {}
                self._arena.tasks.spawn(self._report(race_id))
            self._advanced[race_id][game.record.player] = game

    async def _report(self, race_id: str) -> None:
        await asyncio.sleep(_MERGE_SECONDS)
        progress = {
            player_id: progress_of(game.timeline.entries[: game.seq + 1])
            for player_id, game in self._advanced.pop(race_id).items()
        }
        await report_progress(self._arena, race_id, progress)


async def project(arena: Arena, result: Result) -> None:
    if race_id := result.record.race:
        await result.game.replay()
        entries, held = result.game.timeline.entries, result.standing.state != "counted"
        await report_result(arena, race_id, result.record.player, entries, held=held)


async def report_result(
    arena: Arena, race_id: str, player_id: str, entries: Sequence[Entry], *, held: bool = False
) -> None:
    final = progress_of(entries).but(settled=True, held=held)
    await report_progress(arena, race_id, {player_id: final}, course_of(entries, _MOST_STEPS))
