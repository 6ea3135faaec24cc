"""The widget that shows the cards."""

from rich.text import Text
from textual.widget import Widget

from freecell_engine import Board, Card
from freecell_terminal.drawing import Marks, draw
from freecell_terminal.layout import Layout, lay_out


class TableView(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.board: Board | None = None
        self._marks = Marks()
        self._instead = ""

    def show(self, board: Board | None, marks: Marks, instead: str = "") -> None:
        """`instead` stands in for cards that may not be seen."""
        if (board, marks, instead) != (self.board, self._marks, self._instead):
            self.board, self._marks, self._instead = board, marks, instead
            self.refresh()

    @property
    def places(self) -> Layout | None:
        return lay_out(self.board, *self.size) if self.board else None

    def pile_at(self, screen_x: int, screen_y: int) -> tuple[str, Card | None] | None:
        places = self.places
        return places.at(screen_x - self.region.x, screen_y - self.region.y) if places else None

    def render(self) -> Text:
        if places := self.places:
            return draw(places, self._marks, colour=not self.app.no_color)
        lines = (line.center(self.size.width) for line in self._instead.splitlines())
        return Text("\n" * (self.size.height // 3) + "\n".join(lines))
