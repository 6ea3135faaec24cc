"""A win reduced to how far it had come at each moment. No I/O."""

from functools import lru_cache
from typing import NamedTuple

from freecell_engine import Board
from freecell_server.games.course import Steps, changes, course_of
from freecell_server.games.timeline import Timeline

_MOST_STEPS = 250


class Track(NamedTuple):
    moves: int
    home: Steps
    course: Steps


@lru_cache(maxsize=256)  # everyone who starts a daily asks for the same few games
def track_of(start: Board, log: str) -> Track:
    entries = Timeline(start, log).entries
    home = changes((entry.elapsed_ms, entry.board.home) for entry in entries)
    return Track(entries[-1].moves, home, course_of(entries, _MOST_STEPS))
