"""The summary that ends a run of `freecell solve` over several deals."""

import time
from collections import Counter
from typing import TypeAlias

from freecell_engine.wording import counted

#: A deal's number or name, its verdict, and the length of its win.
Outcome: TypeAlias = tuple[int | str, str, int]

_MOST_NAMED = 20


class Tally:
    def __init__(self) -> None:
        self._verdicts: Counter[str] = Counter()
        self._named: dict[str, list[str]] = {"unwinnable": [], "unknown": []}
        self._moves = 0
        self._began = time.monotonic()

    @property
    def deals(self) -> int:
        return self._verdicts.total()

    def add(self, outcomes: list[Outcome]) -> None:
        self._verdicts.update([verdict for _, verdict, _ in outcomes])
        self._moves += sum([moves for _, _, moves in outcomes])
        for label, verdict, _ in outcomes:
            if verdict in self._named and len(self._named[verdict]) < _MOST_NAMED:
                self._named[verdict].append(str(label))

    def summary(self) -> str:
        counts = ", ".join(f"{self._verdicts[key]:,} {key}" for key in ("winnable", *self._named))
        seconds = time.monotonic() - self._began
        lines = [f"{counted(self.deals, 'deal')} in {seconds:.1f} s: {counts}."]
        if won := self._verdicts["winnable"]:
            lines.append(f"A win takes {self._moves / won:.1f} moves on average.")
        for verdict, labels in self._named.items():
            if labels:
                more = self._verdicts[verdict] - len(labels)
                rest = f" and {more:,} more" if more else ""
                lines.append(f"{verdict.capitalize()}: {', '.join(labels)}{rest}")
        return "\n".join(lines)
