"""What a race's screen and a tournament's share: standings to point at, and keys on offer."""

from collections.abc import Iterable
from functools import partial
from typing import TypeAlias

from rich.console import Group, RenderableType
from rich.text import Text
from textual.widget import Widget
from textual.widgets import Static

from freecell_sdk import Client, LiveGame, LiveRace
from freecell_terminal import words
from freecell_terminal.arena_screen import ArenaScreen, Command
from freecell_terminal.drawing import GOLD
from freecell_terminal.play_screen import PlayScreen

#: By key: the words for it in the bottom bar, and what it does.
Offers: TypeAlias = dict[str, tuple[str, Command]]


class ContestScreen(ArenaScreen):
    client: Client

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        #: The row of the standings that the arrow keys have reached.
        self.pointed = 0
        self._sheet = Static(id="sheet")

    def offers(self) -> Offers:
        raise NotImplementedError

    def row_count(self) -> int:
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        yield self._sheet

    def commands(self) -> dict[str, Command]:
        offered = {key: command for key, (_, command) in self.offers().items()}
        return {"up": partial(self._point, -1), "down": partial(self._point, 1), **offered}

    def show_contest(
        self, title: Text, figures: Text, headline: str, link: str, *below: RenderableType
    ) -> None:
        self.show_bars(title, figures, {key: label for key, (label, _) in self.offers().items()})
        self._sheet.update(Group(Text(headline, f"bold {GOLD}"), Text(f"{link}\n"), *below))

    async def play_to_end(self, game: LiveGame, race: LiveRace | None) -> None:
        """The cards cover the standings until the game is over."""
        self.come_to_front()
        self.message = ""
        self.app.push_screen(PlayScreen(self.client, game, race))
        async for _ in game.changes():
            pass
        self.come_to_front()
        self.say(words.ending(game.info))

    def _point(self, step: int) -> None:
        self.pointed = (self.pointed + step) % (self.row_count() or 1)
