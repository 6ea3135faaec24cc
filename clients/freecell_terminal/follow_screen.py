"""A player who is followed. Each of their games opens above this screen, in place of the last."""

from collections.abc import Iterable

from rich.text import Text
from textual.widget import Widget
from textual.widgets import Static

from freecell_protocol.friends import Following
from freecell_sdk import Client, Forbidden, NotFound, Stream
from freecell_terminal.arena_screen import ArenaScreen, Command
from freecell_terminal.watch_screen import WatchScreen


class FollowScreen(ArenaScreen):
    client: Client

    def __init__(self, client: Client, news: Stream[Following]) -> None:
        super().__init__(client)
        self._news = news
        self._followed = ""
        self._sheet = Static(id="sheet")

    def body(self) -> Iterable[Widget]:
        yield self._sheet

    def on_mount(self) -> None:
        self.until_unmounted(self._news.close)
        self.attempt(self._follow)

    def commands(self) -> dict[str, Command]:
        return {"q": self.app.exit}

    def redraw(self) -> None:
        self.show_bars(Text(self._followed, "bold"), Text(), {"q": "quit"})

    async def _follow(self) -> None:
        shown = None
        async for news in self._news:
            self._followed = news.player.name
            self._sheet.update(Text(f"Waiting for the next game of {self._followed}…"))
            if news.playing and (shown is None or shown.id != news.playing.game or shown.closed):
                self.come_to_front()
                try:
                    shown = await self.client.watch(news.playing.game)
                except (Forbidden, NotFound) as error:
                    self.say(error.message)
                else:
                    self.app.push_screen(WatchScreen(self.client, shown))
