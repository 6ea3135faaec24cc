"""A win's shape as a strip of squares, which tells nothing of its cards. No I/O."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from freecell_engine import solved
from freecell_server.games.timeline import Entry

_SQUARES = 10
#: The least rise of `solved` that each square stands for. An even pace would be 10 in each.
_RISES = ((8, "🟩"), (2, "🟨"), (-2, "⬜"), (-100, "🟥"))


def strip_of(entries: Sequence[Entry]) -> str:
    """A square for each tenth of the game's time."""
    times = [entry.elapsed_ms for entry in entries]
    moments = (times[-1] * count // _SQUARES for count in range(1, _SQUARES + 1))
    reached = [entries[0], *(entries[bisect_right(times, moment) - 1] for moment in moments)]
    readings = [solved(entries[0].board, entry.board) for entry in reached]
    return "".join(
        next(square for least, square in _RISES if after - before >= least)
        for before, after in pairwise(readings)
    )
