"""What all screens share: the two bars, commands by key, and refusals put into words."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import TypeAlias

from rich.text import Text
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from freecell_engine import FreeCellError
from freecell_sdk import ArenaError, Client
from freecell_sdk.streams import Stop
from freecell_terminal.bars import Bar, labelled
from freecell_terminal.dialogs import Question
from freecell_terminal.drawing import GOLD

Command: TypeAlias = Callable[[], object]

_TICK_SECONDS = 0.25


class ArenaScreen(Screen[None]):
    def __init__(self, client: Client | None) -> None:
        super().__init__()
        self.client = client
        self.message = ""
        self._top = Bar("top", keep_right=True)
        self._bottom = Bar("bottom", keep_right=False)
        self._stops: list[Stop] = []

    def body(self) -> Iterable[Widget]:
        return ()

    def commands(self) -> dict[str, Command]:
        """What each key does at this moment."""
        return {}

    def redraw(self) -> None:
        """Show the present state."""

    def parting(self) -> str:
        """A line to leave in the terminal after the application has gone."""
        return ""

    def compose(self) -> ComposeResult:
        yield self._top
        yield from self.body()
        yield self._bottom

    def on_mount(self) -> None:
        self.set_interval(_TICK_SECONDS, self.redraw)
        if self.client:
            self.until_unmounted(self.client.on_close(self.say_failure))
        self.redraw()

    def on_unmount(self) -> None:
        for stop in self._stops:
            stop()

    def until_unmounted(self, *stops: Stop) -> None:
        self._stops += stops

    def press(self, key: str) -> None:
        if command := self.commands().get(key):
            self.attempt(command)

    def attempt(self, command: Command) -> None:
        """Run a command, in the background if it is async, and show its refusal."""

        async def finish(work: Awaitable[object]) -> None:
            try:
                await work
            except ArenaError as error:
                self.say(error.message)

        try:
            if inspect.iscoroutine(outcome := command()):
                self.run_worker(finish(outcome))
        except (ArenaError, FreeCellError) as error:
            self.message = str(error)
        self.redraw()

    def say(self, message: str) -> None:
        self.message = message
        self.redraw()

    def say_failure(self, error: ArenaError | None) -> None:
        if error:
            self.say(error.message)

    def confirm(self, question: str, command: Command) -> None:
        self.app.push_screen(Question(question, lambda: self.attempt(command)))

    def come_to_front(self) -> None:
        while self in self.app.screen_stack[:-1]:
            self.app.pop_screen()

    def show_bars(
        self, title: Text, figures: Text, keys: Mapping[str, object], note: str = ""
    ) -> None:
        """The bottom bar has the latest message or else the note, and the keys if they fit."""
        self._top.show(title, figures)
        said, offered = Text(self.message or note, "bold"), labelled(keys, keys=True)
        if self.client and not self.client.online and not self.client.closed:
            said = Text.assemble(("Reconnecting…  ", GOLD), said)
        self._bottom.show(said, offered)


class Replace(Message):
    """Asks the application for another main screen."""

    def __init__(self, screen: ArenaScreen) -> None:
        super().__init__()
        self.screen = screen
