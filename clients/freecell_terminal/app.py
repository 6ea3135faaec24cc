"""The application around the screens: its look, and the way from one game to the next."""

import os
from collections.abc import Sequence
from functools import partial

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.color import Color
from textual.filter import LineFilter

from freecell_sdk import Client
from freecell_terminal.arena_screen import ArenaScreen, Replace
from freecell_terminal.characters import harmless
from freecell_terminal.dealing import Choice, deal_game
from freecell_terminal.dialogs import Dialog
from freecell_terminal.drawing import FELT, FELT_DEEP, GOLD, IVORY
from freecell_terminal.play_screen import Chosen, PlayScreen
from freecell_terminal.race_screen import RaceScreen


class _Harmless(LineFilter):
    """Every line passes through here, so no screen has to remember to clean a name."""

    def __init__(self, unicode: bool) -> None:
        super().__init__()
        self._unicode = unicode

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [part._replace(text=harmless(part.text, unicode=self._unicode)) for part in segments]


class ArenaApp(App[None]):
    TITLE = "FreeCell Arena"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (72, "wide")]
    CSS = f"""
    ArenaScreen {{ background: {FELT}; color: {IVORY}; overflow: hidden; }}
    Bar {{ height: 1; padding: 0 1; background: {FELT_DEEP}; }}
    TableView {{ width: 1fr; height: 1fr; }}
    .panel {{ width: 18; height: 1fr; padding: 0 1; background: {FELT_DEEP}; }}
    .narrow .panel {{ display: none; }}
    #sheet {{ height: 1fr; padding: 1 2; }}
    Dialog {{ align: center middle; background: transparent; overflow: hidden; }}
    Dialog > Static {{
        width: 66; max-width: 100%; padding: 1 2; border: round {GOLD};
        background: {FELT_DEEP}; color: {IVORY};
    }}
    Dialog.narrow > Static {{ padding: 0; }}
    """

    def __init__(self, first: ArenaScreen, *, unicode: bool = True) -> None:
        self._harmless = _Harmless(unicode)
        # With the terminal's own colours, NO_COLOR drops colour rather than turning it grey.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        #: The screen under any dialogs. It outlives the application, for a parting line.
        self.main = first

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), self._harmless]

    def on_mount(self) -> None:
        self.push_screen(self.main)

    async def on_event(self, event: events.Event) -> None:
        # Keys skip the screens' queues and the bindings, where fast typing would lose its order.
        if not isinstance(event, events.Key):
            await super().on_event(event)
        elif event.key in ("ctrl+c", "ctrl+q"):
            self.exit()
        elif self.screen_stack and isinstance(self.screen, ArenaScreen | Dialog):
            self.screen.press(event.key)

    def on_replace(self, replace: Replace) -> None:
        self.main.come_to_front()
        self.main = replace.screen
        self.switch_screen(self.main)

    def on_chosen(self, chosen: Chosen) -> None:
        self.main.attempt(partial(self._open, chosen.choice))

    async def _open(self, choice: Choice) -> None:
        current = self.main
        if choice.daily and isinstance(current, PlayScreen) and current.game.status == "playing":
            info = current.game.info
            client = current.client if info.day and info.variant == choice.variant else None
            if client and info.day == (await client.daily(info.variant)).day:
                return
        current.say("Dealing…")
        self.post_message(Replace(await screen_for(current.client, choice)))


async def screen_for(client: Client | None, choice: Choice) -> ArenaScreen:
    if client and choice.race:
        race = await client.create_race(
            choice.deal,
            variant=choice.variant,
            daily=choice.daily,
            cells=choice.cells,
            grade=choice.grade,
        )
        return RaceScreen(client, race)
    return PlayScreen(client, await deal_game(client, choice), grade=choice.grade)
