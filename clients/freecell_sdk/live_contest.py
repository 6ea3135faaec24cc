"""What a race and a tournament share: an `info` that changes until the finish."""

from collections.abc import AsyncIterator, Callable
from typing import Generic, TypeVar

from freecell_protocol.errors import Conflict
from freecell_protocol.races import RaceInfo
from freecell_protocol.tournaments import TournamentInfo
from freecell_sdk.errors import Unreachable
from freecell_sdk.games import Games
from freecell_sdk.lasting import Lasting
from freecell_sdk.streams import Listeners, Stop

_Info = TypeVar("_Info", bound=RaceInfo | TournamentInfo)


class LiveContest(Lasting, Generic[_Info]):
    def __init__(self, client: Games, kind: str, info: _Info) -> None:
        super().__init__()
        self.info = info
        self._client, self._kind = client, kind
        self._listeners: Listeners[_Info] = Listeners()

    @property
    def id(self) -> str:
        return self.info.id

    @property
    def link(self) -> str:
        """The address to share, which opens in a browser and in the terminal."""
        return self._client.link_to(f"/{self._kind}/{self.id}")

    def on_change(self, listener: Callable[[_Info], object]) -> Stop:
        return self._listeners.add(listener)

    async def __aiter__(self) -> AsyncIterator[_Info]:
        with self._stream(self.on_change) as changes:
            info: _Info | None = self.info
            while info:
                yield info
                info = None if info.state == "finished" else await anext(changes, None)

    async def until(self, condition: Callable[[_Info], object]) -> _Info:
        """Wait for a condition, such as a number of players. `Conflict` if the finish is first."""
        async for info in self:
            if condition(info):
                return info
        if self.info.state == "finished":
            raise Conflict(f"The {self._kind} has finished")
        raise Unreachable(f"This {self._kind} is no longer followed")

    async def finished(self) -> _Info:
        """Wait until all games are over and the places are given."""
        return await self.until(lambda info: info.state == "finished")

    def _take(self, info: _Info) -> None:
        if info.id == self.id:
            self.info = info
            self._listeners.tell(info)
