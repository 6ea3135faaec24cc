"""A screen with cards on it, and a race's standings beside them if there is a race."""

from collections.abc import Iterable

from textual.containers import Horizontal
from textual.widget import Widget

from freecell_sdk import Client, LiveRace
from freecell_terminal.arena_screen import ArenaScreen
from freecell_terminal.standings import RacePanel
from freecell_terminal.table_view import TableView


class TableScreen(ArenaScreen):
    def __init__(self, client: Client | None, race: LiveRace | None) -> None:
        super().__init__(client)
        self.race = race
        self.table = TableView()
        self._panels: list[Widget] = [RacePanel(race, client)] if race and client else []

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self.table, *self._panels)

    def add_panel(self, panel: Widget) -> None:
        self._panels.append(panel)
        self.mount(panel, after=self.table)

    def redraw(self) -> None:
        for panel in self._panels:
            panel.refresh()
