"""The terminal application without a terminal: keys go in, and the screen's text comes out."""

from contextlib import asynccontextmanager

from textual import events

from freecell_terminal.app import ArenaApp
from tests.support.waiting import eventually


class Terminal:
    def __init__(self, app, pilot):
        self.app = app
        self.pilot = pilot

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def press(self, *keys):
        """All at once, as a terminal delivers what was typed ahead."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))

    def type(self, moves):
        self.press(*"".join(moves))

    async def shows(self, *texts):
        try:
            await eventually(lambda: all(text in self.text for text in texts), seconds=20)
        except AssertionError:
            raise AssertionError(f"{texts} is not on this screen:\n{self.text}") from None

    def find(self, text):
        """Where the first character of some text is on the screen."""
        return next((line.index(text), y) for y, line in enumerate(self.lines) if text in line)

    def mouse(self, kind, point, button=1):
        x, y = point
        self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))

    def click(self, *points, button=1):
        for point in points:
            self.mouse(events.MouseDown, point, button)
            self.mouse(events.MouseUp, point, button)


@asynccontextmanager
async def terminal(screen, size=(80, 24), **options):
    app = ArenaApp(screen, **options)
    async with app.run_test(size=size) as pilot:
        opened = Terminal(app, pilot)
        await eventually(lambda: opened.text.strip(), "the screen is drawn")
        yield opened
