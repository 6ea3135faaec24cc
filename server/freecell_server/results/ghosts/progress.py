"""A win reduced to how far it had come at each moment."""

from typing import NamedTuple

from cachetools import LRUCache

from freecell_server.games.course import Steps, changes, course_of
from freecell_server.games.stored import StoredGame

_MOST_STEPS = 250
_MOST_KEPT = 256


class Track(NamedTuple):
    moves: int
    home: Steps
    course: Steps


#: By game, since everyone who starts a daily asks for the same few.
_kept: LRUCache[tuple[str, int], Track] = LRUCache(_MOST_KEPT)


async def track_of(game: StoredGame) -> Track:
    key = game.record.id, hash(game.log)
    if key not in _kept:
        _kept[key] = await _worked_out(game)
    return _kept[key]


async def _worked_out(game: StoredGame) -> Track:
    await game.replay()
    entries = game.timeline.entries
    home = changes((entry.elapsed_ms, entry.board.home) for entry in entries)
    return Track(entries[-1].moves, home, course_of(entries, _MOST_STEPS))
