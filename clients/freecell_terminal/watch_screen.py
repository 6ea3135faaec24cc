"""Someone else's game."""

import textwrap

from rich.text import Text

from freecell_engine.wording import duration
from freecell_sdk import Client, LiveRace, WatchedGame
from freecell_terminal import words
from freecell_terminal.arena_screen import ArenaScreen, Command
from freecell_terminal.bars import labelled, progress
from freecell_terminal.drawing import MUTED, Marks
from freecell_terminal.table_screen import TableScreen


class WatchScreen(TableScreen):
    client: Client

    def __init__(self, client: Client, game: WatchedGame, race: LiveRace | None = None) -> None:
        super().__init__(client, race)
        self.game = game
        self._last_action = ""

    def on_mount(self) -> None:
        self._follow(self.game)
        self.until_unmounted(lambda: self.game.close())

    def _follow(self, game: WatchedGame) -> None:
        if game is not self.game:
            self.game.close()
        self.game, self.message, self._last_action = game, "", ""
        game.on_change(self._changed)
        game.on_close(self.say_failure)
        self.redraw()

    def commands(self) -> dict[str, Command]:
        commands: dict[str, Command] = {"q": self.app.exit}
        if self._is_above_standings:
            commands["escape"] = self.app.pop_screen
        if self._opened_by("ask"):
            commands["s"] = self._spoil
        elif self._can_spoil:
            question = "Seeing the cards gives up your ranked attempt at this daily. Go on?"
            commands["s"] = lambda: self.confirm(question, self._spoil)
        return commands

    def redraw(self) -> None:
        super().redraw()
        info, board = self.game.info, self.game.board
        why = textwrap.fill(info.hidden.message if info.hidden else "", 44)
        hidden = f"The cards are hidden.\n{why}\n\n{progress(info.solved, 30).plain} solved"
        self.table.show(
            None if info.paused else board, Marks(), "Paused" if info.paused else hidden
        )

        title = Text.assemble(
            ("[bot] " * info.bot, MUTED),
            (info.name, "bold"),
            (f"  {words.game_title(info)}", MUTED),
        )
        limit = words.longest_run(board) if board else None
        figures = {
            "Run limit": limit,
            "Moves": info.moves,
            "": duration(self.game.elapsed_ms),
        }
        keys: dict[str, object] = {
            "s": "see the cards" if self._can_spoil else None,
            "Esc": "standings" if self._is_above_standings else None,
            "q": "quit",
        }
        note = self._last_action if info.status == "playing" else words.ending(info)
        self.show_bars(title, labelled(figures), keys, note or "Watching")

    @property
    def _is_above_standings(self) -> bool:
        return any(isinstance(one, ArenaScreen) for one in self.app.screen_stack if one is not self)

    @property
    def _can_spoil(self) -> bool:
        return self._opened_by("spoil") or self._opened_by("ask")

    def _opened_by(self, way: str) -> bool:
        hidden = self.game.info.hidden
        return hidden is not None and way in hidden.opened_by

    def _changed(self, change: object) -> None:
        if action := getattr(change, "action", None):
            self._last_action = f"Last move: {action}"
        self.redraw()

    async def _spoil(self) -> None:
        self._follow(await self.client.watch(self.game.id, spoil=True))
