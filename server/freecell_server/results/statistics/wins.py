"""A win, written so that sorting the text ranks it. No I/O."""

from typing import NamedTuple, Self

from freecell_protocol.leaderboards import By
from freecell_protocol.statistics import Best
from freecell_server.games.result import Result

_MOMENT_WIDTH = 11
_WIDTHS = {"elapsed_ms": 9, "moves": 3}
_FIGURES: dict[By, tuple[str, str]] = {
    "time": ("elapsed_ms", "moves"),
    "moves": ("moves", "elapsed_ms"),
}


def stamp(moment_ms: int, game: str = "") -> str:
    """Text that sorts by time, and that no other game shares."""
    return f"{moment_ms:0{_MOMENT_WIDTH}x}{game}"


def stamped_game(text: str) -> str:
    return text[_MOMENT_WIDTH:]


def written_time(win: str) -> int:
    """The `elapsed_ms` of a win that is written by time. Much cheaper than `Win.read`."""
    return int(win[: _WIDTHS["elapsed_ms"]], 16)


class Win(NamedTuple):
    elapsed_ms: int
    moves: int
    #: The stamp of its finish.
    finish: str

    @classmethod
    def of(cls, result: Result) -> Self:
        return cls(result.elapsed_ms, result.moves, stamp(result.finished_ms, result.record.id))

    @classmethod
    def read(cls, text: str, by: By) -> Self:
        figures = {}
        for name in _FIGURES[by]:
            figures[name], text = int(text[: _WIDTHS[name]], 16), text[_WIDTHS[name] :]
        return cls(finish=text, **figures)

    def write(self, by: By) -> str:
        figures = (f"{getattr(self, name):0{_WIDTHS[name]}x}" for name in _FIGURES[by])
        return "".join(figures) + self.finish

    @property
    def game(self) -> str:
        return stamped_game(self.finish)

    @property
    def best(self) -> Best:
        return Best(game=self.game, elapsed_ms=self.elapsed_ms, moves=self.moves)
