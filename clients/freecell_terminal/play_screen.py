"""One's own game: the figures, the commands, and what the server has to say."""

import asyncio
from contextlib import suppress
from functools import lru_cache

from rich.text import Text
from textual.message import Message

from freecell_engine import Board, apply_move, legal_moves
from freecell_sdk import ArenaError, Client, Confirm, LiveGame, LiveRace, Reconciled
from freecell_sdk.followed_game import Change
from freecell_terminal import words
from freecell_terminal.arena_screen import Command
from freecell_terminal.bars import labelled
from freecell_terminal.dealing import Choice, OwnGame
from freecell_terminal.dialogs import Keys, NewGame
from freecell_terminal.drawing import MUTED
from freecell_terminal.handling_screen import HandlingScreen
from freecell_terminal.offline_game import OfflineGame

_LAST_MOVES_SECONDS = 2


class Chosen(Message):
    """The player wants another game."""

    def __init__(self, choice: Choice) -> None:
        super().__init__()
        self.choice = choice


class PlayScreen(HandlingScreen):
    def __init__(self, client: Client | None, game: OwnGame, race: LiveRace | None = None) -> None:
        super().__init__(client, game, race)
        self._par: int | None = None
        self._standing = ""

    def on_mount(self) -> None:
        if isinstance(self.game, LiveGame):
            self.until_unmounted(self.game.on_change(self._changed), self.game.close)
            self.until_unmounted(self.game.on_close(self._ended))
        self.attempt(self._find_par)

    def commands(self) -> dict[str, Command]:
        commands = super().commands()
        if self.game.status == "playing":
            commands |= {"o": self._restart, "t": self._hint, "x": self._give_up}
        if not self.race:
            commands["n"] = self._new_game
        return commands | {"question_mark": lambda: self.app.push_screen(Keys()), "q": self._quit}

    def redraw(self) -> None:
        super().redraw()
        game, info = self.game, self.game.info
        ranking = "ranked" if info.ranked else "unranked" if self.client else "unranked, offline"
        title = Text.assemble((words.game_title(info), "bold"), (f"  {ranking}", MUTED))
        limit = words.longest_run(game.board)
        time = words.duration(game.elapsed_ms)
        figures = {"Run limit": limit, "Par": self._par, "Moves": game.moves, "": time}
        keys: dict[str, object] = {}
        if game.status == "playing":
            keys = {"u": "undo", "t": None if self.race else "hint", "?": "keys"}
        keys |= {"n": None if self.race else "new", "q": "quit"}
        self.show_bars(title, labelled(figures), keys, self._note())

    def parting(self) -> str:
        info = self.game.info
        link = self.client.link_to(f"/game/{info.id}") if self.client else ""
        if info.status != "playing":
            return f"{words.game_title(info)}: {words.ending(info)}. {link}".strip()
        return f"To go on with this game: freecell play {link}" if link else ""

    def _note(self) -> str:
        game, hand = self.game, self.hand
        if game.status != "playing":
            ending = "Waiting for the server…" if game.pending else words.ending(game.info)
            return f"{ending}. {self._standing}" if self._standing else ending
        if hand.target:
            most = hand.most(game.board)
            return f"{hand.source}{hand.target}: how many cards? A count, or Enter for {most}"
        if hand.source:
            return f"From {hand.source} to…"
        if _is_stuck(game.board):
            return "No move is left. Undo, or press o to restart"
        return "" if game.moves else "Type a move, such as 3a"

    def _changed(self, change: Change) -> None:
        if isinstance(change, Reconciled) and change.error:
            taken_back = words.counted(len(change.dropped), "move")
            self.message = f"{change.error.message}: {taken_back} taken back"
        if self.game.board != self.table.board:
            self.hand.put_back()
            self.hinted = frozenset(), None
        self.redraw()

    def _ended(self, failure: ArenaError | None) -> None:
        self.say_failure(failure)
        if self.game.status == "won" and not self.race and self.is_attached:
            self.attempt(self._find_standing)

    async def _find_par(self) -> None:
        with suppress(ArenaError):  # a game is no worse without it
            if isinstance(self.game, OfflineGame):
                self._par = await self.game.par()
            elif self.client:
                self._par = (await self.client.par(game=self.game.id)).par

    async def _find_standing(self) -> None:
        if self.client:
            self._standing = words.standing(await self.client.result(self.game.info.id))

    async def _hint(self) -> None:
        self.say("Thinking…")
        try:
            hint = await self.game.hint()
        except Confirm as cost:
            self.say("")
            if not await self.ask(cost.message):
                return
            hint = await self.game.hint(unrank=True)
        if hint.seq != len(self.game.actions):
            return
        if hint.move:
            self.hinted = frozenset(apply_move(self.game.board, hint.move).cards), hint.move[1]
        self.say(words.advice(hint))

    async def _restart(self) -> None:
        if await self.ask("Go back to the opening position? The clock and the count go on."):
            self.play("restart")

    async def _give_up(self) -> None:
        if await self.ask("Give up this game?"):
            self.play("resign")

    async def _new_game(self) -> None:
        game = self.game
        dialog = NewGame(game.board.variant.key, online=self.client is not None)
        if (choice := await self.app.push_screen_wait(dialog)) is None:
            return
        # A daily stays open, to come back to. Any other game would be left behind for good.
        if isinstance(game, LiveGame) and game.status == "playing" and not game.info.day:
            at_stake = game.info.ranked and game.moves
            if at_stake and not await self.ask("Give up this ranked game?"):
                return
            self.play("resign")
        if await self._may_leave():
            self.post_message(Chosen(choice))

    async def _quit(self) -> None:
        if await self._may_leave():
            self.app.exit()

    async def _may_leave(self) -> bool:
        if isinstance(self.game, LiveGame):
            with suppress(TimeoutError, ArenaError):
                await asyncio.wait_for(self.game.stored(), _LAST_MOVES_SECONDS)
        unsent = words.counted(self.game.pending, "move")
        return not self.game.pending or await self.ask(f"The server lacks {unsent}. Leave anyway?")


@lru_cache(maxsize=1)
def _is_stuck(board: Board) -> bool:
    return not legal_moves(board)
