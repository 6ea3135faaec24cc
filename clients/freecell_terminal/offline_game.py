"""A game with no server, played through the same members as the SDK's `LiveGame`."""

import asyncio
import time
from dataclasses import asdict

import freecell_solver
from freecell_engine import Board, Game, deal, solved
from freecell_protocol.errors import GameOver
from freecell_protocol.games import GameInfo
from freecell_protocol.solving import Hint, Par


class OfflineGame:
    pending = 0

    def __init__(self, number: int, variant: str, cells: int | None = None) -> None:
        self._number = number
        self._cells = cells
        self._game = Game(deal(number, variant, cells))
        self._began = time.monotonic()
        self._ended: float | None = None
        self.actions: tuple[str, ...] = ()
        self.status = "playing"

    @property
    def board(self) -> Board:
        return self._game.board

    @property
    def moves(self) -> int:
        return self._game.moves

    @property
    def solved(self) -> int:
        return solved(self._game.start, self.board)

    @property
    def elapsed_ms(self) -> int:
        return round(((self._ended or time.monotonic()) - self._began) * 1000)

    @property
    def info(self) -> GameInfo:
        return GameInfo(
            id="",
            player="",
            variant=self.board.variant.key,
            cells=self._cells,
            origin="deal",
            deal=self._number,
            day=None,
            seq=len(self.actions),
            status=self.status,
            ranked=False,
            moves=self.moves,
            home=self.board.home,
            solved=self.solved,
            elapsed_ms=self.elapsed_ms,
            board=None,
        )

    def play(self, action: str) -> str:
        if self._ended:
            raise GameOver("This game is over")
        written = action if action == "resign" else self._game.act(action)
        self.actions += (written,)
        if action == "resign" or self._game.won:
            self.status = "won" if self._game.won else "resigned"
            self._ended = time.monotonic()
        return written

    async def hint(self, *, unrank: bool = False) -> Hint:
        seq, positions = len(self.actions), (*self._game.history, self.board)
        found = await asyncio.to_thread(freecell_solver.hint, positions)
        return Hint(**asdict(found), seq=seq)

    async def par(self) -> Par:
        rating = await asyncio.to_thread(freecell_solver.rate, self._game.start)
        return Par(**asdict(rating))
