"""A duel: whose turn it is, and then its result, the running score and the rematch."""

from functools import partial

from freecell_protocol.duels import DuelScore
from freecell_protocol.tournaments import Entrant
from freecell_sdk import Client, LiveTournament
from freecell_terminal import words
from freecell_terminal.arena_screen import Replace
from freecell_terminal.contest_screen import Offers
from freecell_terminal.tournament_screen import TournamentScreen

_CAUSES = {"declined": "was declined", "unplayed": "was not played in time"}


def screen_of(client: Client, tournament: LiveTournament) -> TournamentScreen:
    """The screen for a tournament or a duel that the client has entered."""
    return (DuelScreen if tournament.info.against else TournamentScreen)(client, tournament)


class DuelScreen(TournamentScreen):
    _score: DuelScore | None = None

    def on_mount(self) -> None:
        self.attempt(self._find_score)

    @property
    def _opponent(self) -> Entrant | None:
        rows = self.tournament.info.standings
        return next((one for one in rows if one.player != self.client.player.id), None)

    def _headline(self) -> str:
        info, me, other = self.tournament.info, self.tournament.me, self._opponent
        if info.cancelled or me is None or other is None:
            cause = _CAUSES.get(info.cause or "", "was called off")
            return f"This duel {cause}, and counts for nobody"
        if info.state != "finished":
            turn = "Your turn" if "p" in self.offers() else f"Waiting for {other.name}"
            return f"{turn}. {super()._headline()}"
        if info.held:
            return words.HELD
        winner = "You win" if me.rank < other.rank else f"{other.name} wins"
        result = "A draw" if me.rank == other.rank else winner
        if (score := self._score) is None:
            return result
        drawn = f", drawn {score.drawn}" if score.drawn else ""
        return f"{result}. In all you have won {score.won}{drawn} and lost {score.lost}"

    def offers(self) -> Offers:
        offers, me = super().offers(), self.tournament.me
        if self.tournament.info.state == "finished" and self._opponent:
            return {"r": ("rematch", self._rematch)} | offers
        if me and "p" in offers and not any(me.results):
            verb = "call off" if self.tournament.info.host == me.player else "decline"
            leave = partial(self.confirm, f"{verb.capitalize()} this duel?", self.tournament.leave)
            return {"p": offers["p"], "d": (verb, leave), **offers}
        return offers

    async def _find_score(self) -> None:
        await self.tournament.until(lambda info: info.state == "finished" and not info.held)
        if other := self._opponent:
            self._score = await self.client.duel_score(other.player)
            self.redraw()

    async def _rematch(self) -> None:
        self.post_message(Replace(DuelScreen(self.client, await self.tournament.rematch())))
