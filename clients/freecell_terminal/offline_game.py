"""A game with no server, played through the same members as the SDK's `LiveGame`."""

import asyncio
import time
from dataclasses import asdict

import freecell_solver
from freecell_engine import Board, Game, deal, solved
from freecell_protocol.errors import Conflict, GameOver
from freecell_protocol.games import GameInfo, Terms
from freecell_protocol.solving import Hint, Par
from freecell_sdk.followed_game import NOT_ON_CARDS


class OfflineGame:
    pending = 0

    def __init__(self, number: int, variant: str, cells: int | None = None) -> None:
        self._number = number
        self._cells = cells
        self._game = Game(deal(number, variant, cells))
        self._began = time.monotonic()
        #: When the clock was stopped, by a pause or the end.
        self._stopped: float | None = None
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
        return round(((self._stopped or time.monotonic()) - self._began) * 1000)

    @property
    def paused(self) -> bool:
        return self.actions[-1:] == ("pause",)

    @property
    def info(self) -> GameInfo:
        return GameInfo(
            id="",
            player="",
            name="",
            bot=False,
            terms=Terms(contests={}, help="allowed", undo=True, offline=True),
            race=None,
            timed_out=False,
            paused=self.paused,
            started_ms=0,
            hidden=None,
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
        if self.status != "playing":
            raise GameOver("This game is over")
        if self.paused and action not in ("unpause", "resign"):
            raise Conflict("This game is paused")
        written = action if action in NOT_ON_CARDS else self._game.act(action)
        self.actions += (written,)
        if action == "resign" or self._game.won:
            self.status = "won" if self._game.won else "resigned"
        now = time.monotonic()
        self._began += now - (self._stopped or now)
        self._stopped = now if self.paused or self.status != "playing" else None
        return written

    async def hint(self, *, unrank: bool = False) -> Hint:
        seq, positions = len(self.actions), (*self._game.history, self.board)
        found = await asyncio.to_thread(freecell_solver.hint, positions)
        return Hint(**asdict(found), seq=seq, ranked=False)

    async def par(self) -> Par:
        rating = await asyncio.to_thread(freecell_solver.rate, self._game.start)
        return Par(**asdict(rating))
