"""The one-line bars above and below a screen, and a bar of progress."""

from collections.abc import Mapping

from rich.text import Text
from textual.widget import Widget

from freecell_terminal.drawing import GOLD, MUTED


class Bar(Widget):
    """Text at the left and at the right. Where both do not fit, one of them gives way."""

    def __init__(self, id: str, *, keep_right: bool) -> None:
        super().__init__(id=id)
        self._keep_right = keep_right
        self._left = self._right = Text()

    def show(self, left: Text, right: Text) -> None:
        if (left, right) != (self._left, self._right):
            self._left, self._right = left, right
            self.refresh()

    def render(self) -> Text:
        left, right, width = self._left.copy(), self._right, self.size.width
        if not self._keep_right and left.cell_len + right.cell_len + 2 > width:
            right = Text()
        room = max(width - right.cell_len, 1)
        left.truncate(max(room - bool(right), 1), overflow="ellipsis")
        return Text.assemble(left, " " * (room - left.cell_len), right, no_wrap=True)


def labelled(pairs: Mapping[str, object], *, keys: bool = False) -> Text:
    """Figures after their labels, or keys before what they do. None leaves a pair out."""
    first, second = (f"bold {GOLD}", MUTED) if keys else (MUTED, "bold")
    return Text("  ").join(
        Text.assemble((name, first), " " * bool(name), (str(value), second))
        for name, value in pairs.items()
        if value is not None
    )


def progress(solved: int, width: int) -> Text:
    """A bar of how far a game has come, and the percentage."""
    length = width - 4
    filled = solved * length // 100
    return Text.assemble(("█" * filled, GOLD), ("░" * (length - filled), MUTED), f"{solved:>3}%")
