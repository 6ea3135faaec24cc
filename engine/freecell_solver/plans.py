"""The rest of each hinted line, kept for the player who follows the hint."""

import threading
from collections import OrderedDict
from collections.abc import Sequence

from freecell_engine import Board


class Plans:
    """Winning lines by position and the positions before it. The oldest are forgotten."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._lines = OrderedDict[tuple[Board, int], tuple[str, ...]]()
        self._lock = threading.Lock()

    def keep(self, board: Board, earlier: Sequence[Board], line: tuple[str, ...]) -> None:
        key = _key(board, earlier)
        with self._lock:
            self._lines[key] = line
            if len(self._lines) > self._most:
                self._lines.popitem(last=False)

    def find(self, board: Board, earlier: Sequence[Board]) -> tuple[str, ...] | None:
        return self._lines.get(_key(board, earlier))


def _key(board: Board, earlier: Sequence[Board]) -> tuple[Board, int]:
    # A hash is enough for the past: whatever came before, the line wins from this position.
    return board, hash(tuple(earlier))
