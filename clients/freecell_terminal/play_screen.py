"""One's own game: the figures, the commands, and what the server has to say."""

import asyncio
from contextlib import suppress
from functools import lru_cache, partial

from rich.text import Text
from textual.message import Message

from freecell_engine import Board, apply_move, legal_moves
from freecell_engine.wording import counted, duration
from freecell_protocol.solving import Par
from freecell_sdk import ArenaError, Client, Confirm, LiveGame, LiveRace, Reconciled
from freecell_sdk.followed_game import Change
from freecell_terminal import words
from freecell_terminal.arena_screen import Command
from freecell_terminal.bars import labelled
from freecell_terminal.dealing import Choice, OwnGame
from freecell_terminal.dialogs import Keys, NewGame
from freecell_terminal.drawing import MUTED
from freecell_terminal.ghosts import GhostPanel
from freecell_terminal.handling_screen import HandlingScreen
from freecell_terminal.offline_game import OfflineGame

_LAST_MOVES_SECONDS = 2


class Chosen(Message):
    """The player wants another game."""

    def __init__(self, choice: Choice) -> None:
        super().__init__()
        self.choice = choice


class PlayScreen(HandlingScreen[OwnGame]):
    def __init__(
        self,
        client: Client | None,
        game: OwnGame,
        race: LiveRace | None = None,
        grade: int | None = None,
    ) -> None:
        #: The grade that was asked for, which a new game keeps.
        self._grade = grade
        super().__init__(client, game, race)
        self._par = Par(verdict="unknown", par=None, grade=None, shortest=False)
        self._standing = ""
        self._is_alone = race is None and "tournament" not in game.info.terms.contests
        self._is_gauntlet = "gauntlet" in game.info.terms.contests

    def on_mount(self) -> None:
        if isinstance(self.game, LiveGame):
            stops = self.game.on_change(self._changed), self.game.on_close(self._ended)
            self.until_unmounted(*stops, self.game.close)
            self.attempt(self._find_ghosts)
        self.attempt(self._find_par)

    def commands(self) -> dict[str, Command]:
        commands = super().commands()
        if self.game.paused:
            commands |= {"p": self._pause, "x": self._give_up}
        elif self.game.status == "playing":
            commands |= {"t": self._hint, "x": self._give_up}
            commands |= {"o": self._restart} if self.game.info.terms.undo else {}
            commands |= {} if self.game.info.terms.contests else {"p": self._pause}
        if self._next_offer():
            commands["n"] = self._new_game
        commands["question_mark"] = self._show_keys
        return commands | {"q": partial(self._leave, self.app.exit)}

    def instead_of_cards(self) -> str:
        return "Paused" if self.game.paused else ""

    def redraw(self) -> None:
        super().redraw()
        game, info = self.game, self.game.info
        ranking = "ranked" if info.ranked else "unranked" if self.client else "unranked, offline"
        title = Text.assemble((words.game_title(info), "bold"), (f"  {ranking}", MUTED))
        limit = words.longest_run(game.board)
        time = duration(game.elapsed_ms)
        par = "Shortest possible" if self._par.shortest else "Par"
        figures = {"Run limit": limit, par: self._par.par, "Moves": game.moves, "": time}
        keys: dict[str, object] = {}
        if game.status == "playing":
            undo, hint = info.terms.undo and "undo", info.terms.help != "forbidden" and "hint"
            keys = {"u": undo or None, "t": hint or None, "?": "keys"}
        if game.paused:
            keys = {"p": "go on"}
        keys |= {"n": self._next_offer(), "q": "quit"}
        self.show_bars(title, labelled(figures), keys, self._note())

    def parting(self) -> str:
        info = self.game.info
        link = self.client.link_to(f"/game/{info.id}") if self.client else ""
        if info.status != "playing":
            return f"{words.game_title(info)}: {words.ending(info)}. {link}".strip()
        return f"To go on with this game: freecell play {link}" if link else ""

    def _next_offer(self) -> str | None:
        """What the key `n` offers. The gauntlet has no next deal until this one is over."""
        if self._is_gauntlet:
            return {"playing": None, "won": "next deal"}.get(self.game.status, "new run")
        return "new" if self._is_alone else None

    def _note(self) -> str:
        game = self.game
        if game.status != "playing":
            ending = "Waiting for the server…" if game.pending else words.ending(game.info)
            return f"{ending}. {self._standing}" if self._standing else ending
        if game.paused:
            return "The clock is stopped"
        if prompt := self.prompt():
            return prompt
        if _is_stuck(game.board):
            way_out = "Undo, or press o to restart" if game.info.terms.undo else "x gives up"
            return f"No move is left. {way_out}"
        if self._par.verdict == "unwinnable":
            return "This deal cannot be won"
        if self._is_gauntlet and not game.moves:
            return "No undo or hints. Giving up ends your run"
        return "" if game.moves else words.welcome(self._par.grade)

    def _changed(self, change: Change) -> None:
        if isinstance(change, Reconciled) and change.error:
            taken_back = counted(len(change.dropped), "move")
            self.message = f"{change.error.message}: {taken_back} taken back"
        if self.game.board != self.table.board:
            self.hand.put_back()
            self.hinted = frozenset(), None
        self.redraw()

    def _ended(self, failure: ArenaError | None) -> None:
        self.say_failure(failure)
        if self.game.status == "won" and self._is_alone:
            self.attempt(self._find_standing)

    async def _find_par(self) -> None:
        with suppress(ArenaError):  # a game is no worse without it
            if isinstance(self.game, OfflineGame):
                self._par = await self.game.par()
            elif self.client:
                self._par = await self.client.par(game=self.game.id)

    async def _find_ghosts(self) -> None:
        if self.client and not self.game.info.race:
            with suppress(ArenaError):
                if ghosts := await self.client.ghosts(self.game.info.id):
                    self.add_panel(GhostPanel(self.game, ghosts))

    async def _find_standing(self) -> None:
        if self.client:
            self._standing = words.standing(await self.client.result(self.game.info.id))

    async def _hint(self, unrank: bool = False) -> None:
        self.say("Thinking…")
        try:
            hint = await self.game.hint(unrank=unrank)
        except Confirm as cost:
            self.say("")
            self.confirm(cost.message, partial(self._hint, unrank=True))
            return
        if hint.seq != len(self.game.actions):
            return
        if hint.move:
            self.hinted = frozenset(apply_move(self.game.board, hint.move).cards), hint.move[1]
        self.say(words.advice(hint))

    def _show_keys(self) -> None:
        self.app.push_screen(Keys.of_game(self.game.info.terms, has_next=bool(self._next_offer())))

    def _pause(self) -> None:
        if self.game.paused:
            self.play("unpause")
        elif self.game.info.ranked:
            self.confirm("A pause makes this game unranked. Pause?", partial(self.play, "pause"))
        else:
            self.play("pause")

    def _restart(self) -> None:
        question = "Go back to the opening position? The clock and the count go on."
        self.confirm(question, partial(self.play, "restart"))

    def _give_up(self) -> None:
        question = "Give up, and end your run?" if self._is_gauntlet else "Give up this game?"
        self.confirm(question, partial(self.play, "resign"))

    def _new_game(self) -> None:
        info = self.game.info
        if self._is_gauntlet:
            self._chosen(Choice(info.variant, gauntlet=True))
            return
        last = Choice(info.variant, cells=info.cells, grade=self._grade)
        self.app.push_screen(NewGame(last, self._chosen, online=self.client is not None))

    def _chosen(self, choice: Choice) -> None:
        game = self.game
        go_on = partial(self._leave, partial(self.post_message, Chosen(choice)))

        def give_up() -> None:
            self.play("resign")
            self.attempt(go_on)

        # A daily stays open, to come back to. Any other game would be left behind for good.
        if game.status != "playing" or game.info.day:
            self.attempt(go_on)
        elif game.info.ranked and game.moves:
            self.confirm("Give up this ranked game?", give_up)
        else:
            self.attempt(give_up)

    async def _leave(self, leave: Command) -> None:
        if isinstance(self.game, LiveGame):
            with suppress(TimeoutError, ArenaError):
                await asyncio.wait_for(self.game.stored(), _LAST_MOVES_SECONDS)
        if self.game.pending:
            unsent = counted(self.game.pending, "move")
            self.confirm(f"The server has not yet had {unsent}. Leave anyway?", leave)
        else:
            leave()


@lru_cache(maxsize=1)
def _is_stuck(board: Board) -> bool:
    return not legal_moves(board)
