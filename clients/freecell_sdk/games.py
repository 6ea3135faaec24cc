"""Starting, resuming and watching games, the daily, and par."""

from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from freecell_engine import Board
from freecell_protocol.daily import Daily, GetDaily
from freecell_protocol.games import (
    GameInfo,
    GetLog,
    GetOpenGames,
    Log,
    Position,
    Resume,
    SendOfflineGame,
    Start,
    Unwatch,
    Watch,
)
from freecell_protocol.gauntlet import Gauntlet, GetGauntlet
from freecell_protocol.solving import GetPar, Par
from freecell_sdk.followed_game import FollowedGame
from freecell_sdk.live_game import LiveGame
from freecell_sdk.topic import Topic, new_key
from freecell_sdk.watched_game import WatchedGame

_Followed = TypeVar("_Followed", bound=FollowedGame)


class Games(Topic):
    async def start(
        self,
        deal: int | None = None,
        *,
        variant: str = "freecell",
        daily: bool = False,
        day: str | None = None,
        position: Board | None = None,
        cells: int | None = None,
        grade: int | None = None,
        gauntlet: bool = False,
        key: str | None = None,
    ) -> LiveGame:
        """Start a numbered deal, today's daily, a position (unranked), or else a random deal.

        `cells` gives FreeCell fewer cells, and `grade` (1 to 5) says how hard a random deal is.
        `gauntlet` gives one's unfinished gauntlet game, or else the next.
        `day`, with `daily`, gives an earlier day's deal, unranked.
        """
        if position and len(position.cells) < position.variant.cells:
            cells = len(position.cells)
        start = Start(
            variant=position.variant.key if position else variant,
            deal=deal,
            daily=daily,
            day=day,
            position=Position.of(position) if position else None,
            cells=cells,
            grade=grade,
            gauntlet=gauntlet,
            key=key or new_key(),
        )
        return await self.resume((await self.request(start, retry=True)).game)

    async def resume(self, game: str | GameInfo) -> LiveGame:
        """Take up one's own game: by its id, or at once from a snapshot that has just come."""
        if isinstance(game, str) or game.board is None:
            resume = Resume(game=game if isinstance(game, str) else game.id)
            game = (await self.request(resume, retry=True)).game
        for followed in self._followed:
            # Two handles on one connection would not hear of each other's actions.
            if followed.id == game.id and isinstance(followed, LiveGame):
                return followed
        return await self._follow(LiveGame(self, game))

    async def watch(self, game: str, *, spoil: bool = False) -> WatchedGame:
        """Follow a game. `spoil` gives up the ranked attempt at a daily to see its cards."""
        snapshot = await self.request(Watch(game=game, spoil=spoil), retry=True)
        return await self._follow(WatchedGame(self, snapshot.game))

    async def log(self, game: str) -> Log:
        """A game's deal and its timed actions."""
        return await self.request(GetLog(game=game), retry=True)

    async def open_games(self, limit: int = 20) -> list[GameInfo]:
        """One's own unfinished games, newest first."""
        return (await self.request(GetOpenGames(limit=limit), retry=True)).games

    async def send_offline_game(
        self,
        key: str,
        deal: int,
        actions: Iterable[tuple[str, int]],
        variant: str = "freecell",
        cells: int | None = None,
    ) -> GameInfo:
        """Store a finished game, unranked. Each action has the milliseconds since the last."""
        log = "".join(f"{action} {pause_ms}," for action, pause_ms in actions)
        request = SendOfflineGame(key=key, deal=deal, variant=variant, cells=cells, log=log)
        return (await self.request(request, retry=True)).game

    async def daily(self, variant: str = "freecell", day: str | None = None) -> Daily:
        """Where the player stands with a daily. Shows no cards and starts no clock."""
        return await self.request(GetDaily(variant=variant, day=day), retry=True)

    async def gauntlet(self, variant: str = "freecell") -> Gauntlet:
        """Where the player stands in the gauntlet. Shows no cards and starts no clock."""
        return await self.request(GetGauntlet(variant=variant), retry=True)

    async def par(
        self,
        deal: int | None = None,
        *,
        variant: str = "freecell",
        daily: bool = False,
        game: str | None = None,
        cells: int | None = None,
    ) -> Par:
        """The verdict, par and grade of a numbered deal, today's daily or a game's deal."""
        par = GetPar(variant=variant, deal=deal, daily=daily, game=game, cells=cells)
        return await self.request(par, retry=True)

    @cached_property
    def _followed(self) -> set[FollowedGame]:
        return set()

    async def _follow(self, game: _Followed) -> _Followed:
        def release(failure: Exception | None) -> None:
            self._followed.discard(game)
            if all(other.id != game.id for other in self._followed):
                self._send(Unwatch(game=game.id))

        self._followed.add(game)
        game.on_close(release)
        return await game._open()
