"""A game's course: how far it had come at each moment. No I/O."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from freecell_engine import solved
from freecell_server.games.timeline import Entry

#: Each elapsed time at which a figure changed, with the new figure.
Steps: TypeAlias = tuple[tuple[int, int], ...]


def changes(readings: Iterable[tuple[int, int]]) -> Steps:
    steps: list[tuple[int, int]] = []
    for elapsed_ms, figure in readings:
        if not steps or steps[-1][1] != figure:
            steps.append((elapsed_ms, figure))
    return tuple(steps)


def course_of(entries: Sequence[Entry], most_steps: int) -> Steps:
    """`solved` at the start and at its changes. A long game is read at every so many actions."""
    opening, stride = entries[0], len(entries) // (most_steps - 1) + 1
    sampled = [opening, *reversed(entries[:0:-stride])]
    return changes((entry.elapsed_ms, solved(opening.board, entry.board)) for entry in sampled)
