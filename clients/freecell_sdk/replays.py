"""Exports, reviews and pasted text."""

from collections.abc import Callable

from freecell_protocol.replays import (
    GameText,
    GetGameText,
    GetReview,
    Import,
    Imported,
    Review,
    ReviewProgress,
    TriedMove,
    TryMove,
)
from freecell_sdk.games import Games


class Replays(Games):
    async def export(self, game: str) -> GameText:
        """A game's board and solution, as the texts that `freecell verify` reads."""
        return await self.request(GetGameText(game=game), retry=True)

    async def import_text(
        self,
        board: str = "",
        solution: str = "",
        *,
        variant: str = "freecell",
        cells: int | None = None,
    ) -> Imported:
        """Read a deal's number or a board, and a solution of it in any common notation."""
        pasted = Import(variant=variant, board=board, solution=solution, cells=cells)
        return await self.request(pasted, retry=True)

    async def review(
        self,
        game: str,
        on_progress: Callable[[int], object] = lambda percent: None,
        *,
        unrank: bool = False,
    ) -> Review:
        """Review a finished game. `unrank` gives up a ranked practice game on the same deal."""
        stop = self.on(
            ReviewProgress, lambda event: event.game == game and on_progress(event.percent)
        )
        try:
            return await self.request(GetReview(game=game, unrank=unrank), retry=True)
        finally:
            stop()

    async def try_move(self, game: str, seq: int, move: str, *, unrank: bool = False) -> TriedMove:
        """Ask the solver about `move`, as if it were played after action `seq` of a game."""
        return await self.request(TryMove(game=game, seq=seq, move=move, unrank=unrank), retry=True)
