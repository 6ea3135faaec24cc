"""Small boxes over a screen: a question, the keys, and the choice of a new game."""

from collections.abc import Callable
from typing import Self

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Static

from freecell_engine import MAX_DEAL, VARIANTS
from freecell_protocol.games import Terms
from freecell_terminal.bars import labelled
from freecell_terminal.dealing import Choice
from freecell_terminal.drawing import GOLD, MUTED
from freecell_terminal.words import GRADES

_MOVING_KEYS = {
    "3a  27  8h": "Type a move: from, then to. h is home",
    "26 3": "Into an empty column: a count, or Enter for all",
    "Arrows": "Point at a pile",
    "Space Enter": "Pick up, put down. Twice: to the best place",
    "Mouse": "Click or drag. Double click: to the best place",
    "Esc": "Put the cards back",
}


class Dialog(ModalScreen[None]):
    """It opens, answers and closes within a key press, so that keys typed ahead land right."""

    def __init__(self) -> None:
        super().__init__()
        self.box = Static(self.text())

    def text(self) -> RenderableType:
        raise NotImplementedError

    def press(self, key: str) -> None:
        self.app.pop_screen()

    def compose(self) -> ComposeResult:
        yield self.box


class Question(Dialog):
    def __init__(self, question: str, on_yes: Callable[[], object]) -> None:
        self._question = question
        self._on_yes = on_yes
        super().__init__()

    def text(self) -> Text:
        return Text.assemble(self._question, "\n\n", labelled({"y": "yes", "n": "no"}, keys=True))

    def press(self, key: str) -> None:
        if key.lower() in ("y", "n", "escape"):
            self.app.pop_screen()
        if key.lower() == "y":
            self._on_yes()


class Keys(Dialog):
    """The keys that move cards, and a screen's own."""

    def __init__(self, own: dict[str, str]) -> None:
        self._keys = _MOVING_KEYS | own | {"q": "Quit"}
        super().__init__()

    @classmethod
    def of_game(cls, terms: Terms, *, has_next: bool) -> Self:
        keys = {"u  r": "Undo, redo", "o": "Restart the deal"} if terms.undo else {}
        if terms.help != "forbidden":
            keys["t"] = "Hint, which makes the game unranked"
        if not terms.contests:
            keys["p"] = "Pause, which makes the game unranked"
        if has_next:
            keys["n"] = "New game, daily or race"
        return cls(keys | {"x": "Give up"})

    def text(self) -> Table:
        table = Table.grid(Column(style=f"bold {GOLD}", no_wrap=True), Column(), padding=(0, 2))
        for key, does in self._keys.items():
            table.add_row(key, does)
        return table


class NewGame(Dialog):
    def __init__(self, last: Choice, on_choice: Callable[[Choice], object], online: bool) -> None:
        self._variant, self._cells, self._grade = last.variant, last.cells, last.grade
        self._on_choice = on_choice
        self._online = online
        self._digits = ""
        super().__init__()

    def text(self) -> Text:
        games = (
            Text(f"> {game.name}", f"bold {GOLD}")
            if key == self._variant
            else Text(f"  {game.name}")
            for key, game in VARIANTS.items()
        )
        number = (self._digits, "bold") if self._digits else ("random, or type a number", MUTED)
        online = {"d": "daily", "r": "host a race"} if self._online else {}
        keys = labelled({"Enter": "deal", **online, "Esc": "back"}, keys=True)
        options = {"g": f"grade: {GRADES.get(self._grade or 0, 'any').lower()}"}
        if (game := VARIANTS[self._variant]).fewer_cells:
            options["c"] = f"cells: {game.cell_count(self._cells)}"
        deal = Text.assemble("Deal: ", number)
        return Text("\n").join([*games, Text(), labelled(options, keys=True), deal, Text(), keys])

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            keys = list(VARIANTS)
            at = keys.index(self._variant) + (1 if key == "down" else -1)
            self._variant = keys[at % len(keys)]
        elif key == "g":
            self._grade = _after(self._grade, [None, *GRADES])
        elif key == "c" and VARIANTS[self._variant].fewer_cells:
            self._cells = _after(self._cells, [None, 3, 2, 1, 0])
        elif key.isdecimal() and 1 <= int(self._digits + key) <= MAX_DEAL:
            self._digits += key
        elif key == "backspace":
            self._digits = self._digits[:-1]
        self.box.update(self.text())
        if key == "escape":
            self.app.pop_screen()
        elif key == "enter" or (key in ("d", "r") and self._online):
            self.app.pop_screen()
            self._on_choice(
                Choice(self._variant, daily=True) if key == "d" else self._choice(race=key == "r")
            )

    def _choice(self, *, race: bool) -> Choice:
        deal = int(self._digits) if self._digits else None
        cells = self._cells if VARIANTS[self._variant].fewer_cells else None
        grade = None if deal else self._grade
        return Choice(self._variant, deal, race=race, cells=cells, grade=grade)


def _after(value: int | None, values: list[int | None]) -> int | None:
    return values[(values.index(value) + 1) % len(values)]
