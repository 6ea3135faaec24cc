"""A tournament that a client is in, hosts or watches."""

from collections.abc import AsyncIterator
from typing import Literal

from freecell_protocol import Request
from freecell_protocol import tournaments as protocol
from freecell_protocol.duels import RematchDuel
from freecell_protocol.errors import Conflict, Forbidden
from freecell_protocol.tournaments import Entrant, TournamentInfo, TournamentSnapshot
from freecell_sdk.games import Games
from freecell_sdk.live_contest import LiveContest
from freecell_sdk.live_game import LiveGame
from freecell_sdk.topic import new_key


class LiveTournament(LiveContest[TournamentInfo]):
    """`info` stays current across lost connections. `async for` yields it until the finish."""

    def __init__(self, client: Games, info: TournamentInfo) -> None:
        super().__init__(client, "tournament", info)
        self._stops += [
            client.on(TournamentSnapshot, self._adopt),
            client.on(protocol.TournamentClosed, self._shut_out),
            client.on_reconnect(self._return, self._end),
            client.on_close(self._end),
        ]

    @property
    def me(self) -> Entrant | None:
        """This client's row in the standings, or None for one who has not joined."""
        own_id = self._client.player.id
        return next((one for one in self.info.standings if one.player == own_id), None)

    async def join(self) -> None:
        """Become an entrant, as a host who wants to play must."""
        await self._ask(protocol.JoinTournament(tournament=self.id))

    async def play(self) -> LiveGame:
        """One's unfinished game, or else, in any-time, the next deal. `Conflict` if neither."""
        reply = await self._client.request(protocol.PlayTournament(tournament=self.id), retry=True)
        return await self._client.resume(reply.game)

    async def games(self) -> AsyncIterator[LiveGame]:
        """Each of one's games, as soon as it can be played. Finish one before taking the next."""
        if self.info.format == "anytime":
            await self.until(lambda info: info.state != "waiting")
            while game := await self._next_game():
                yield game
            return
        seen = 0
        async for info in self:
            if info.phase == "playing" and len(info.rounds) > seen:
                seen = len(info.rounds)
                if game := await self._next_game():
                    yield game

    async def leave(self) -> None:
        """Stop being an entrant, or decline a duel. It gives up any game, and results stay."""
        await self._ask(protocol.LeaveTournament(tournament=self.id))

    async def rematch(self) -> "LiveTournament":
        """After a duel, the next one against the same player."""
        reply = await self._client.request(RematchDuel(tournament=self.id), retry=True)
        return LiveTournament(self._client, reply.tournament)

    async def start(self) -> None:
        """Begin now, as the host."""
        await self._ask(protocol.StartTournament(tournament=self.id))

    async def pause(self, paused: bool = True) -> None:
        """Hold the next round back, or let it begin, as the host."""
        await self._ask(protocol.PauseTournament(tournament=self.id, paused=paused))

    async def end_round(self) -> None:
        """End the round, as the host. If the host is playing, it ends only after a wait."""
        await self._ask(protocol.EndRound(tournament=self.id, round=len(self.info.rounds) or 1))

    async def cancel(self) -> None:
        """Call the tournament off, as the host."""
        await self._ask(protocol.CancelTournament(tournament=self.id))

    async def remove(self, player: str) -> None:
        """Take an entrant and their results out, as the host."""
        await self._ask(protocol.RemoveEntrant(tournament=self.id, player=player))

    async def readmit(self, player: str) -> None:
        """Let a player who was removed join again, as the host."""
        await self._ask(protocol.ReadmitEntrant(tournament=self.id, player=player))

    async def add_bot(self, pace_ms: int | None = None, *, strength: int | None = None) -> None:
        """Add a rival to a live tournament, as the host."""
        await self._ask(
            protocol.AddTournamentBot(
                tournament=self.id, strength=strength, pace_ms=pace_ms, key=new_key()
            )
        )

    async def standings(self, *, limit: int = 100, offset: int = 0) -> list[Entrant]:
        """A page of the standings, for a tournament too large for `info` to hold them all."""
        request = protocol.GetTournamentStandings(tournament=self.id, offset=offset, limit=limit)
        return (await self._client.request(request, retry=True)).standings

    async def export(self, format: Literal["csv", "ics"] = "csv") -> str:
        """The whole standings as CSV, or the start as a calendar file."""
        site = self._client.link_to("")
        request = protocol.ExportTournament(tournament=self.id, format=format, site=site)
        return (await self._client.request(request, retry=True)).text

    def close(self) -> None:
        """Stop following. An entrant keeps their place, but gets no cards in a live round."""
        if not self.closed:
            self._client._send(protocol.UnwatchTournament(tournament=self.id))
            self._end(None)

    async def _next_game(self) -> LiveGame | None:
        try:
            return await self.play()
        except Conflict:
            return None

    async def _ask(self, request: Request[TournamentSnapshot]) -> None:
        self._adopt(await self._client.request(request, retry=True))

    async def _return(self) -> None:
        self._adopt(await self._client.request(protocol.WatchTournament(tournament=self.id)))

    def _adopt(self, snapshot: TournamentSnapshot) -> None:
        self._take(snapshot.tournament)

    def _shut_out(self, event: protocol.TournamentClosed) -> None:
        if event.tournament == self.id:
            self._end(Forbidden(event.message))
