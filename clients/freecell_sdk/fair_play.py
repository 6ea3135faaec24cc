"""Reporting a game or a player, and moderating."""

from typing import Literal

from freecell_protocol import moderation as protocol
from freecell_protocol.fair_play import Complaint, Report, ReportPlayer
from freecell_protocol.moderation import (
    Case,
    CaseReplay,
    ModerationLog,
    ModerationQueue,
    WaitingCases,
)
from freecell_sdk.addresses import id_in
from freecell_sdk.games import Games
from freecell_sdk.streams import Stream


class FairPlay(Games):
    """All but the reports are for moderators. A `player` is an id."""

    async def report(self, game: str, reason: Complaint = "other") -> None:
        """Ask the moderators to look at someone else's finished game."""
        await self.request(Report(game=game, reason=reason), retry=True)

    async def report_player(self, player: str, reason: Complaint = "other") -> None:
        """Ask the moderators to look at another player."""
        await self.request(ReportPlayer(player=player, reason=reason), retry=True)

    async def moderation_queue(
        self, of: Literal["results", "players"] = "results", *, limit: int = 20, offset: int = 0
    ) -> ModerationQueue:
        """The cases that wait for a ruling, newest first."""
        request = protocol.GetModerationQueue(of=of, limit=limit, offset=offset)
        return await self.request(request, retry=True)

    async def watch_moderation_queue(self) -> Stream[WaitingCases]:
        """How many cases wait, now and after each change."""
        return await self._subscribe(
            protocol.WatchModerationQueue(), leave=protocol.UnwatchModerationQueue()
        )

    async def moderation_log(self, *, limit: int = 20, offset: int = 0) -> ModerationLog:
        """What moderators and the operator have done, newest first."""
        request = protocol.GetModerationLog(limit=limit, offset=offset)
        return await self.request(request, retry=True)

    async def result_case(self, game: str) -> Case:
        """A finished game's standing, evidence and reports."""
        return await self.request(protocol.GetResultCase(game=game), retry=True)

    async def player_case(self, name_or_id: str) -> Case:
        """A player's standing and reports."""
        return await self.request(protocol.GetPlayerCase(player=name_or_id), retry=True)

    async def case_replay(self, game: str) -> CaseReplay:
        """The cards and timed actions of a result's case, if they are no secret from you."""
        return await self.request(protocol.GetCaseReplay(game=game), retry=True)

    async def clear_result(self, game: str) -> Case:
        """Let a result count, and close its reports."""
        return await self.request(protocol.ClearResult(game=game))

    async def remove_result(self, game: str, reason: str = "") -> Case:
        """Take a result off all boards. `clear_result` reverses it."""
        return await self.request(protocol.RemoveResult(game=game, reason=reason))

    async def ban(self, player: str, reason: str = "") -> Case:
        """Take a player off all boards. `unban` reverses it."""
        return await self.request(protocol.Ban(player=player, reason=reason))

    async def unban(self, player: str) -> Case:
        """Lift a ban."""
        return await self.request(protocol.Unban(player=player))

    async def rename_player(self, player: str, name: str) -> Case:
        """Give a player another name."""
        return await self.request(protocol.RenamePlayer(player=player, name=name))

    async def dismiss_reports(self, player: str) -> Case:
        """Close the reports of a player, and do nothing more."""
        return await self.request(protocol.DismissReports(player=player))

    async def rename_any_club(self, club: str, name: str) -> None:
        """Give a club another name, whoever organises it."""
        await self.request(protocol.RenameAnyClub(club=id_in(club), name=name))

    async def close_any_club(self, club: str) -> None:
        """Delete a club with its tables, whoever organises it."""
        await self.request(protocol.CloseAnyClub(club=id_in(club)))
