"""Puzzles, one after another, and the rush."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial

from rich.text import Text

from freecell_engine import Board, Game, IllegalMove, apply_move
from freecell_engine.wording import counted, duration
from freecell_protocol.puzzles import PuzzleSolution
from freecell_sdk import ArenaError, Client, GameOver, LivePuzzle, LiveRush, Stale
from freecell_solver.puzzles import puzzle_move
from freecell_terminal import words
from freecell_terminal.arena_screen import Command
from freecell_terminal.bars import labelled
from freecell_terminal.dialogs import Keys
from freecell_terminal.drawing import MUTED
from freecell_terminal.handling_screen import HandlingScreen

_MOVED_ELSEWHERE = "You have moved in another window, so that move was not made"
_KEYS = {"x": "Give this puzzle up, which counts as a miss"}


class _Attempt:
    """An attempt with the moves that have been made but not yet judged."""

    def __init__(self, puzzle: LivePuzzle) -> None:
        self.puzzle = puzzle
        self.actions = list(puzzle.played)
        self.status = "playing"

    @property
    def board(self) -> Board:
        return Game(self.puzzle.start, self.actions).board

    def play(self, action: str) -> None:
        if action == "undo":
            raise IllegalMove("A puzzle has no undo")
        self.actions.append(puzzle_move(self.board, action))

    async def deliver(self) -> None:
        puzzle = self.puzzle
        try:
            while puzzle.state == "playing" and len(puzzle.played) < len(self.actions):
                await puzzle.move(self.actions[len(puzzle.played)])
        except GameOver:  # it ended elsewhere
            await puzzle.resign()
        finally:
            self.actions, self.status = list(puzzle.played), puzzle.state


class _AttemptScreen(HandlingScreen[_Attempt]):
    client: Client

    def __init__(self, client: Client, puzzle: LivePuzzle) -> None:
        super().__init__(client, _Attempt(puzzle), None)
        #: Held through each exchange with the server, so that moves typed ahead keep their order.
        self._exchange = asyncio.Lock()

    def commands(self) -> dict[str, Command]:
        return super().commands() | {
            "question_mark": lambda: self.app.push_screen(Keys(_KEYS)),
            "q": self.app.exit,
        }

    def play(self, action: str) -> None:
        super().play(action)
        self.attempt(self._deliver)

    async def ended(self) -> None:
        """The attempt has been solved or missed."""

    async def catch_up(self) -> None:
        """The attempt has gone on elsewhere. Show it as the server has it."""

    def begin(self, puzzle: LivePuzzle) -> None:
        self.game = _Attempt(puzzle)
        self.hand.put_back()
        self.hinted = frozenset(), None

    def figures(self) -> dict[str, object]:
        moves = self.game.puzzle.info.moves
        return {"Moves left": moves - len(self.game.actions)}

    async def give_up(self) -> None:
        async with self._exchange:
            if self.game.status == "playing":
                await self.game.puzzle.resign()
                await self.game.deliver()
                await self.ended()

    async def _deliver(self) -> None:
        async with self._exchange:
            attempt = self.game
            if attempt.status == "playing" and attempt.actions != attempt.puzzle.played:
                try:
                    await attempt.deliver()
                except Stale:
                    await self.catch_up()
                    return
                if attempt.status == "playing":
                    self.say("Right")
                else:
                    await self.ended()


class PuzzleScreen(_AttemptScreen):
    def __init__(self, client: Client, puzzle: LivePuzzle) -> None:
        super().__init__(client, puzzle)
        self._solution: PuzzleSolution | None = None

    def commands(self) -> dict[str, Command]:
        info, client = self.game.puzzle.info, self.client
        commands = super().commands()
        if self.game.status == "playing":
            return commands | {"x": partial(self.confirm, "Give this puzzle up?", self.give_up)}
        return commands | {
            "n": lambda: self._open(client.puzzle(variant=info.variant)),
            "o": lambda: self._open(client.puzzle(info.id)),
            **dict.fromkeys(("s", "enter", "space", "right"), self._explain),
        }

    def redraw(self) -> None:
        super().redraw()
        info = self.game.puzzle.info
        kind = "daily" if info.origin == "daily" else "rated" if info.rated else "unrated"
        about = f"  {self.game.board.game_name}, {kind}"
        title = Text.assemble((f"Win in {info.moves}", "bold"), (about, MUTED))
        keys: dict[str, object] = {"x": "give up", "?": "keys"}
        note = self.prompt() or (
            "" if self.game.actions else "Type moves such as 3a. One wrong move ends it"
        )
        if self.game.status != "playing":
            keys = {"n": "next", "o": "try again", "s": "step" if self._solution else "solution"}
            note = ""
        limit = words.longest_run(self.game.board)
        figures = labelled({"Difficulty": info.rating, "Run limit": limit} | self.figures())
        self.show_bars(title, figures, keys | {"q": "quit"}, note)

    def parting(self) -> str:
        info = self.game.puzzle.info
        link = self.client.link_to(f"/puzzle/{info.id}")
        return "" if info.origin == "own" else f"Win in {info.moves}: {link}"

    async def ended(self) -> None:
        judged = self.game.puzzle.judged
        assert judged
        verdict = "Solved" if judged.state == "solved" else "Missed"
        rating = f". Your rating: {judged.rating} ({judged.change:+})"
        self.say(verdict + (rating if self.game.puzzle.info.rated else ""))

    async def catch_up(self) -> None:
        await self._open(self.client.puzzle(self.game.puzzle.info.id))
        self.say(_MOVED_ELSEWHERE)

    async def _open(self, fetching: Awaitable[LivePuzzle]) -> None:
        self.begin(await fetching)
        self._solution = None
        self.say("")

    async def _explain(self) -> None:
        """Mark the solution's next move with its reason, after playing the one that was marked."""
        attempt = self.game
        if self._solution is None:
            self._solution, done = await attempt.puzzle.solution(), 0
        else:
            done = (len(attempt.actions) + 1) % (len(self._solution.line) + 1)
        line = self._solution.line
        attempt.actions = line[:done]
        if done == len(line):
            self.hinted = frozenset(), None
            self.say(f"That wins in {counted(done, 'move')}")
        else:
            self.hinted = frozenset(apply_move(attempt.board, line[done]).cards), line[done][1]
            self.say(f"{line[done]} {self._solution.reasons[done].text}")


class RushScreen(_AttemptScreen):
    def __init__(self, client: Client, rush: LiveRush) -> None:
        assert rush.puzzle
        super().__init__(client, rush.puzzle)
        self._rush = rush

    def on_mount(self) -> None:
        self.set_interval(1, self._end_on_time)

    def commands(self) -> dict[str, Command]:
        own = {"x": self.give_up} if self._rush.puzzle else {"n": self._again}
        return super().commands() | own

    def instead_of_cards(self) -> str:
        return "" if self._rush.puzzle else self.parting()

    def redraw(self) -> None:
        super().redraw()
        rush = self._rush.info
        ranking = "ranked" if rush.ranked else "unranked"
        name = f"Rush: win in {self.game.puzzle.info.moves}" if rush.puzzle else "Rush"
        figures: dict[str, object] = {"Solved": rush.solved, "Missed": f"{rush.missed}/3"}
        if rush.puzzle:
            figures |= self.figures() | {"": duration(rush.ends_ms - self.client.now_ms + 999)}
        keys = {"x": "miss and go on", "?": "keys"} if rush.puzzle else {"n": "another rush"}
        title = Text.assemble((name, "bold"), (f"  {ranking}", MUTED))
        self.show_bars(title, labelled(figures), keys | {"q": "quit"}, self.prompt())

    def parting(self) -> str:
        rush = self._rush.info
        if rush.puzzle:
            return "Your rush goes on, and so does its clock: freecell puzzle --rush"
        is_best = rush.solved > rush.best and rush.standing == "counted"
        best = ", your best" if is_best else f". Your best is {rush.best}" if rush.best else ""
        held = ". It is held for a moderator" if rush.standing == "held" else ""
        return f"Rush over: {rush.solved} solved{best}{held}"

    async def ended(self) -> None:
        verdict = "Solved" if self.game.status == "solved" else "Missed"
        await self._rush.advance()
        self._show(verdict)

    async def catch_up(self) -> None:
        await self._rush.advance()
        self._show(_MOVED_ELSEWHERE)

    def _show(self, verdict: str) -> None:
        if self._rush.puzzle:
            self.begin(self._rush.puzzle)
        else:
            self.game.status = "missed"
            self.hand.put_back()
        self.say(verdict if self._rush.puzzle else "")

    async def _end_on_time(self) -> None:
        if self._rush.puzzle and self.client.now_ms >= self._rush.info.ends_ms:
            with suppress(ArenaError):  # the next tick asks again
                async with self._exchange:
                    await self._rush.advance()
                    self._show("")

    async def _again(self) -> None:
        self._rush = await self.client.rush(self._rush.info.variant)
        self._show("")
