"""A race that a client is in or watches."""

from collections.abc import Callable
from contextlib import suppress

from freecell_protocol import Request
from freecell_protocol.errors import Conflict, NotFound
from freecell_protocol.races import (
    AddBot,
    Audience,
    Course,
    GetHeadToHead,
    GetOpenBoards,
    GetRaceCourses,
    LeaveRace,
    RaceClosed,
    RaceInfo,
    RaceReactions,
    RacerInfo,
    RaceSnapshot,
    ReactInRace,
    Reaction,
    ReactionName,
    ReadmitRacer,
    Rematch,
    RemoveRacer,
    Rivalry,
    SetReady,
    ShowCards,
    StartRace,
    UnwatchRace,
    WatchRace,
)
from freecell_sdk.games import Games
from freecell_sdk.live_contest import LiveContest
from freecell_sdk.live_game import LiveGame
from freecell_sdk.streams import Stop
from freecell_sdk.topic import new_key


class LiveRace(LiveContest[RaceInfo]):
    """`info` stays current across lost connections. `async for` yields it until the finish."""

    def __init__(self, client: Games, info: RaceInfo) -> None:
        super().__init__(client, "race", info)
        self._ready = True
        self._stops += [
            client.on(RaceSnapshot, self._adopt),
            client.on(RaceClosed, self._gone),
            client.on_reconnect(self._return, self._end),
            client.on_close(self._end),
        ]

    @property
    def me(self) -> RacerInfo | None:
        """This client's entry among the racers, or None for a watcher."""
        present = (one for one in self.info.racers if not one.recorded)
        return next((one for one in present if one.player == self._client.player.id), None)

    def on_reaction(self, listener: Callable[[Reaction], object]) -> Stop:
        def tell(event: RaceReactions) -> None:
            for reaction in event.reactions if event.race == self.id else ():
                listener(reaction)

        return self._client.on(RaceReactions, tell)

    async def start(self) -> None:
        """Begin the countdown, as the host."""
        await self._ask(StartRace(race=self.id))

    async def game(self) -> LiveGame:
        """Wait for the start, and take up one's own game. `Conflict` for one who gets no cards."""
        await self.until(lambda info: info.state in ("running", "finished"))
        if not (self.me and self.me.game):
            raise Conflict("The race began without you")
        return await self._client.resume(self.me.game)

    async def set_ready(self, ready: bool) -> None:
        """A racer who is not ready at the start gets no cards."""
        self._ready = ready
        await self._ask(SetReady(race=self.id, ready=ready))

    async def add_bot(self, pace_ms: int | None = None, *, strength: int | None = None) -> None:
        """Add a rival, as the host. With `pace_ms` it takes just so long for each move."""
        await self._ask(AddBot(race=self.id, strength=strength, pace_ms=pace_ms, key=new_key()))

    async def show_cards(self, audience: Audience) -> None:
        """Choose who will see the cards, as the host of the lobby."""
        await self._ask(ShowCards(race=self.id, audience=audience))

    async def open_boards(self) -> list[str]:
        """The ids of the games whose cards the race shows to this client."""
        return (await self._client.request(GetOpenBoards(race=self.id), retry=True)).games

    async def remove(self, player: str) -> None:
        """Take a racer or a rival out of the lobby, as the host."""
        await self._ask(RemoveRacer(race=self.id, player=player))

    async def readmit(self, player: str) -> None:
        """Let a racer who was removed join again, as the host."""
        await self._ask(ReadmitRacer(race=self.id, player=player))

    async def react(self, reaction: ReactionName) -> None:
        """Show a fixed reaction to all who follow the race."""
        await self._client.request(ReactInRace(race=self.id, reaction=reaction))

    async def head_to_head(self) -> list[Rivalry]:
        """One's record against each of the other racers."""
        return (await self._client.request(GetHeadToHead(race=self.id), retry=True)).rivals

    async def courses(self) -> list[Course]:
        """How far each racer had come at each moment so far."""
        return (await self._client.request(GetRaceCourses(race=self.id), retry=True)).courses

    async def rematch(self) -> "LiveRace":
        """Join the next race, and close this one. It starts once all the racers are back."""
        reply = await self._client.request(Rematch(race=self.id), retry=True)
        self.close()
        return LiveRace(self._client, reply.race)

    async def leave(self) -> None:
        """Give up one's place. After the start this resigns the game."""
        self._end(None)
        with suppress(NotFound):  # the lobby went with its last racer
            await self._client.request(LeaveRace(race=self.id), retry=True)

    def close(self) -> None:
        """Stop following. A racer keeps their place, and can join again."""
        if not self.closed:
            self._client._send(UnwatchRace(race=self.id))
            self._end(None)

    async def _ask(self, request: Request[RaceSnapshot]) -> None:
        self._adopt(await self._client.request(request, retry=True))

    async def _return(self) -> None:
        is_ready = self._ready or self.me is None
        again = WatchRace(race=self.id) if is_ready else SetReady(race=self.id, ready=False)
        self._adopt(await self._client.request(again))

    def _adopt(self, snapshot: RaceSnapshot) -> None:
        self._take(snapshot.race)

    def _gone(self, event: RaceClosed) -> None:
        if event.race == self.id:
            self._end(NotFound(event.message))
