"""Small boxes over a screen: a question, the keys, and the choice of a new game."""

from typing import TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Static

from freecell_engine import MAX_DEAL, VARIANTS
from freecell_terminal.bars import labelled
from freecell_terminal.dealing import Choice
from freecell_terminal.drawing import GOLD, MUTED

_Answer = TypeVar("_Answer")

KEYS = {
    "3a  27  8h": "Type a move: from, then to. h is home",
    "26 3": "Into an empty column: a count, or Enter for all",
    "Arrows": "Point at a pile",
    "Space Enter": "Pick up, put down. Twice: to the best place",
    "Mouse": "Click or drag. Double click: to the best place",
    "Esc": "Put the cards back",
    "u  r": "Undo, redo",
    "o": "Restart the deal",
    "t": "Hint, which makes the game unranked",
    "n": "New game, daily or race",
    "x": "Give up",
    "q": "Quit",
}


class Dialog(ModalScreen[_Answer]):
    def text(self) -> Text:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Static(self.text())

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if self.is_active:  # keys may still be queued here after the answer
            self.press(event.key)
            self.query_one(Static).update(self.text())


class Question(Dialog[bool]):
    def __init__(self, question: str) -> None:
        super().__init__()
        self._question = question

    def text(self) -> Text:
        return Text.assemble(self._question, "\n\n", labelled({"y": "yes", "n": "no"}, keys=True))

    def press(self, key: str) -> None:
        if key.lower() in ("y", "n", "escape"):
            self.dismiss(key.lower() == "y")


class Keys(Dialog[None]):
    def text(self) -> Text:
        lines = (Text.assemble((f"{key:13}", f"bold {GOLD}"), does) for key, does in KEYS.items())
        return Text("\n").join(lines)

    def press(self, key: str) -> None:
        self.dismiss()


class NewGame(Dialog[Choice | None]):
    def __init__(self, variant: str, *, online: bool) -> None:
        super().__init__()
        self._variant = variant
        self._online = online
        self._digits = ""

    def text(self) -> Text:
        games = (
            Text(f"> {game.name}", f"bold {GOLD}")
            if key == self._variant
            else Text(f"  {game.name}")
            for key, game in VARIANTS.items()
        )
        number = (self._digits, "bold") if self._digits else ("random, or type a number", MUTED)
        online: dict[str, object] = {"d": "daily", "r": "host a race"} if self._online else {}
        keys = labelled({"Enter": "deal", **online, "Esc": "back"}, keys=True)
        return Text("\n").join([*games, Text(), Text.assemble("Deal: ", number), Text(), keys])

    def press(self, key: str) -> None:
        deal = int(self._digits) if self._digits else None
        if key in ("up", "down"):
            keys = list(VARIANTS)
            at = keys.index(self._variant) + (1 if key == "down" else -1)
            self._variant = keys[at % len(keys)]
        elif key.isdecimal() and 1 <= int(self._digits + key) <= MAX_DEAL:
            self._digits += key
        elif key == "backspace":
            self._digits = self._digits[:-1]
        elif key == "enter" or (key == "r" and self._online):
            self.dismiss(Choice(self._variant, deal, race=key == "r"))
        elif key == "d" and self._online:
            self.dismiss(Choice(self._variant, daily=True))
        elif key == "escape":
            self.dismiss(None)
