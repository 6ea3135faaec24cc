"""Reporting a game."""

from freecell_protocol.fair_play import Complaint, Report
from freecell_sdk.games import Games


class FairPlay(Games):
    async def report(self, game: str, reason: Complaint = "other") -> None:
        """Ask the operator to look at someone else's finished game."""
        await self.request(Report(game=game, reason=reason), retry=True)
