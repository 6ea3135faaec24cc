"""Moving cards: keys, pasted text and the mouse, passed through the hand to the game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, Protocol, TypeVar

from textual import events

from freecell_engine import Board, Card, IllegalMove
from freecell_sdk import Client, LiveRace
from freecell_terminal.arena_screen import Command
from freecell_terminal.drawing import Marks
from freecell_terminal.hand import PILES, Hand
from freecell_terminal.redo import move_to_redo
from freecell_terminal.table_screen import TableScreen

_DOUBLE_CLICK_SECONDS = 0.5
_LEFT_BUTTON = 1
_LONGEST_PASTE = 5000


class Playable(Protocol):
    """A game, or an attempt at a puzzle."""

    @property
    def board(self) -> Board: ...
    @property
    def status(self) -> str: ...
    @property
    def actions(self) -> Sequence[str]: ...
    def play(self, action: str) -> object: ...


_Game = TypeVar("_Game", bound=Playable)


class HandlingScreen(TableScreen, Generic[_Game]):
    def __init__(self, client: Client | None, game: _Game, race: LiveRace | None) -> None:
        super().__init__(client, race)
        self.game = game
        self.hand = Hand()
        #: The cards that a hint would move, and where to.
        self.hinted: tuple[frozenset[Card], str | None] = frozenset(), None
        self._picked_at = 0.0
        self._dragging = False

    def instead_of_cards(self) -> str:
        """What the table shows while its cards are put away."""
        return ""

    def prompt(self) -> str:
        """What a move that has been begun still needs."""
        hand = self.hand
        if hand.target:
            most = hand.most(self.game.board)
            return f"{hand.source}{hand.target}: how many cards? A count, or Enter for {most}"
        return f"From {hand.source} to…" if hand.source else ""

    def commands(self) -> dict[str, Command]:
        if self.game.status != "playing" or self.instead_of_cards():
            return {}
        hand = self.hand
        steps: dict[str, Callable[[Board], str | None]] = {
            **{key: partial(hand.type, key=key.lower()) for key in f"{PILES}v{PILES.upper()}V"},
            **{key: partial(hand.point, direction=key) for key in ("left", "right", "up", "down")},
            **dict.fromkeys(("enter", "space"), hand.enter),
            **dict.fromkeys(("escape", "backspace"), lambda board: hand.put_back()),
            **dict.fromkeys(("u", "z", "ctrl+z"), lambda board: "undo"),
            **dict.fromkeys(("r", "y", "ctrl+y"), lambda board: self._move_to_redo()),
        }
        return {key: partial(self._step, step) for key, step in steps.items()}

    def play(self, action: str) -> None:
        self.hand.put_back()
        self.game.play(action)
        self.message, self.hinted = "", (frozenset(), None)

    def redraw(self) -> None:
        super().redraw()
        board, (hinted, target) = self.game.board, self.hinted
        held = frozenset(self.hand.held(board))
        marks = Marks(held, hinted, self.hand.cursor, self.hand.target or target)
        instead = self.instead_of_cards()
        self.table.show(None if instead else board, marks, instead)

    def on_paste(self, event: events.Paste) -> None:
        """Pasted moves play until one is refused."""

        def type_out() -> None:
            for key in " ".join(event.text[:_LONGEST_PASTE].lower().split()):
                self._step(self.hand.enter if key in " ," else partial(self.hand.type, key=key))

        self.hand.cursor = None
        self.attempt(type_out)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.game.status == "playing":
            self.attempt(partial(self._step, partial(self._press, event)))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        dragging, self._dragging = self._dragging, False
        under = self.table.pile_at(event.screen_x, event.screen_y)
        if dragging and under and self.hand.source not in (None, under[0]):
            self.attempt(partial(self._step, partial(self.hand.choose, pile=under[0])))

    def _press(self, event: events.MouseDown, board: Board) -> str | None:
        hand, under = self.hand, self.table.pile_at(event.screen_x, event.screen_y)
        hand.cursor = None
        if under is None or hand.target:
            hand.put_back()
            return None
        pile, card = under
        if event.button != _LEFT_BUTTON:
            hand.put_back()
            hand.choose(board, pile, card)
            return hand.to_best_place(board)
        if hand.source == pile:
            if event.time - self._picked_at < _DOUBLE_CLICK_SECONDS:
                return hand.to_best_place(board)
            was_held = hand.card == card
            hand.put_back()
            if was_held:
                return None
        self._picked_at, self._dragging = event.time, hand.source is None
        return hand.choose(board, pile, card)

    def _step(self, step: Callable[[Board], str | None]) -> None:
        held = self.hand.source
        if action := step(self.game.board):
            self.play(action)
        elif self.hand.source != held:
            self.message = ""

    def _move_to_redo(self) -> str:
        if move := move_to_redo(self.game.actions):
            return move
        raise IllegalMove("There is nothing to redo")
