"""A win reduced to how many cards were home at each moment. No I/O."""

from functools import lru_cache
from typing import NamedTuple

from freecell_engine import Board
from freecell_server.games.timeline import Timeline


class Track(NamedTuple):
    moves: int
    #: Each elapsed time at which the count changed, with the new count.
    steps: tuple[tuple[int, int], ...]


@lru_cache(maxsize=256)  # everyone who starts a daily asks for the same few games
def track_of(start: Board, log: str) -> Track:
    entries = Timeline(start, log).entries
    steps: list[tuple[int, int]] = []
    for entry in entries:
        if not steps or steps[-1][1] != entry.board.home:
            steps.append((entry.elapsed_ms, entry.board.home))
    return Track(entries[-1].moves, tuple(steps))
