"""Puzzles and rushes. The server judges each move, so a move waits for its answer."""

from freecell_engine import Board, Game
from freecell_protocol.puzzles import (
    GetPuzzleProgress,
    GetPuzzleRecords,
    GetPuzzleSolution,
    Judged,
    NextPuzzle,
    PuzzleInfo,
    PuzzleMove,
    PuzzleProgress,
    PuzzleRecord,
    PuzzleSolution,
    ResignPuzzle,
    RushInfo,
    StartRush,
)
from freecell_sdk.addresses import id_in
from freecell_sdk.topic import Topic


class LivePuzzle:
    """One attempt at a puzzle."""

    def __init__(self, client: Topic, info: PuzzleInfo) -> None:
        self._client = client
        #: As it was when the attempt was fetched.
        self.info = info
        self.start = info.board.to_board(info.variant)
        self.played = list(info.played)
        #: The server's latest answer.
        self.judged: Judged | None = None

    @property
    def board(self) -> Board:
        return Game(self.start, self.played).board

    @property
    def moves_left(self) -> int:
        return self.info.moves - len(self.played)

    @property
    def state(self) -> str:
        """playing, solved or missed."""
        return self.judged.state if self.judged else "playing"

    async def move(self, move: str) -> Judged:
        """A wrong move ends the attempt. One that raises `IllegalMove` costs nothing."""
        request = PuzzleMove(attempt=self.info.attempt, seq=len(self.played) + 1, move=move)
        self.judged = await self._client.request(request, retry=True)
        self.played.append(Game(self.start, self.played).play(move))
        return self.judged

    async def resign(self) -> Judged:
        self.judged = await self._client.request(
            ResignPuzzle(attempt=self.info.attempt), retry=True
        )
        return self.judged

    async def solution(self) -> PuzzleSolution:
        """A shortest win with the solver's reasons, once the attempt is over."""
        return await self._client.request(GetPuzzleSolution(attempt=self.info.attempt), retry=True)


class LiveRush:
    """A rush. Play `puzzle` to its end, then `await advance()`, until `puzzle` is None."""

    def __init__(self, client: Topic, info: RushInfo) -> None:
        self._client = client
        self._show(info)

    async def advance(self) -> None:
        """Ask how the rush stands. Do so too if a move raises `GameOver`: the time is up."""
        request = StartRush(variant=self.info.variant, rush=self.info.rush)
        self._show(await self._client.request(request, retry=True))

    def _show(self, info: RushInfo) -> None:
        self.info = info
        self.puzzle = LivePuzzle(self._client, info.puzzle) if info.puzzle else None


class Puzzles(Topic):
    async def puzzle(
        self,
        puzzle: str | None = None,
        *,
        variant: str = "freecell",
        daily: bool = False,
        game: str | None = None,
        unrank: bool = False,
    ) -> LivePuzzle:
        """The next rated puzzle, one by its id or link, today's, or one from an own game."""
        request = NextPuzzle(
            variant=variant, daily=daily, puzzle=puzzle and id_in(puzzle), game=game, unrank=unrank
        )
        return LivePuzzle(self, (await self.request(request, retry=True)).puzzle)

    async def rush(self, variant: str = "freecell") -> LiveRush:
        """The rush that is under way, or else a new one, whose clock starts now."""
        return LiveRush(self, await self.request(StartRush(variant=variant), retry=True))

    async def puzzle_progress(self, variant: str = "freecell") -> PuzzleProgress:
        return await self.request(GetPuzzleProgress(variant=variant), retry=True)

    async def puzzle_records(self, name: str | None = None) -> list[PuzzleRecord]:
        """A player's puzzle ratings over time and best rushes; without a name, one's own."""
        return (await self.request(GetPuzzleRecords(name=name), retry=True)).records
