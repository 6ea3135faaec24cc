"""A tournament's standings, from its lobby to its end. The cards are on screens above it."""

from datetime import datetime
from functools import partial

from rich.table import Table
from rich.text import Text

from freecell_engine.wording import duration
from freecell_protocol.tournaments import DealResult
from freecell_sdk import Client, LiveGame, LiveTournament
from freecell_terminal import words
from freecell_terminal.bars import labelled
from freecell_terminal.contest_screen import ContestScreen, Offers
from freecell_terminal.drawing import GOLD, MUTED
from freecell_terminal.watch_screen import WatchScreen

#: The rows that the bars, the margins and the lines above the standings take.
_OTHER_ROWS = 8
#: The columns that the margins, a rank, a name and a total take, and those that each deal does.
_OTHER_COLUMNS, _DEAL_COLUMNS = 40, 5
_UNPLAYED, _PLAYING = "-", "..."
_DAY_MS = 24 * 3_600_000


class TournamentScreen(ContestScreen):
    def __init__(self, client: Client, tournament: LiveTournament) -> None:
        super().__init__(client)
        self.tournament = tournament

    def on_mount(self) -> None:
        tournament = self.tournament
        self.until_unmounted(
            tournament.on_change(lambda info: self.redraw()), tournament.on_close(self.say_failure)
        )
        if tournament.info.format == "live" and self._is_entrant:
            self.attempt(self._play_rounds)

    def redraw(self) -> None:
        info = self.tournament.info
        figures = labelled(
            {"Deals": info.deals, "Entrants": None if info.against else info.entrants}
        )
        title, link = Text(info.name, "bold"), self.tournament.link
        self.show_contest(title, figures, self._headline(), link, self._standings())

    def parting(self) -> str:
        is_in = self._is_entrant and self.tournament.info.state != "finished"
        kind = "duel" if self.tournament.info.against else "tournament"
        return f"To go back to the {kind}: freecell play {self.tournament.link}" if is_in else ""

    @property
    def _is_entrant(self) -> bool:
        return self.tournament.me is not None and not self.tournament.me.withdrawn

    def _headline(self) -> str:
        info, me = self.tournament.info, self.tournament.me
        if info.cancelled:
            return "This tournament was cancelled"
        if info.state == "finished" and info.held:
            return words.HELD
        if info.state == "finished" and not any(one.points for one in info.standings):
            return "Nobody won a deal"
        if info.state == "finished":
            return words.came(me.rank, info.entrants) if me else "The tournament is over"
        if info.state == "waiting":
            return (
                f"It starts {self._when(info.starts_ms)}"
                if info.starts_ms
                else "Waiting for the host"
            )
        if info.ends_ms and info.format == "anytime":
            return f"It closes {self._when(info.ends_ms)}"
        if info.phase == "playing":
            return f"Round {len(info.rounds)} of {info.deals} is being played"
        if info.phase == "deserted":
            return "Waiting for an entrant to come"
        if info.next_ms:
            left = duration(info.next_ms - self.client.now_ms + 999)
            return f"Round {len(info.rounds) + 1} of {info.deals} begins in {left}"
        return "The host has paused" if info.phase == "paused" else "Counting the last results"

    def _when(self, at_ms: int) -> str:
        local = datetime.fromtimestamp(at_ms / 1000).astimezone()
        left_ms = at_ms - self.client.now_ms
        return f"{local:%a %d %b, %H:%M}" + f", in {duration(left_ms)}" * (left_ms < _DAY_MS)

    def _standings(self) -> Table:
        """As many entrants as fit around the one who is pointed at, and their latest deals."""
        info, rows = self.tournament.info, max(self.size.height - _OTHER_ROWS, 2)
        fitting = max((self.size.width - _OTHER_COLUMNS) // _DEAL_COLUMNS, 1)
        last = len(info.rounds) if info.format == "live" else info.deals
        deals = slice(max(last - fitting, 0), last)
        table = Table.grid(padding=(0, 2))
        table.add_column(no_wrap=True)
        table.add_column(no_wrap=True, max_width=20)
        first = max(self.pointed - rows + 1, 0)
        for at, one in list(enumerate(info.standings))[first : first + rows]:
            style = f"bold {GOLD}" if one.player == self.client.player.id else ""
            table.add_row(
                f"{'>' if at == self.pointed else ' '} {one.rank if one.points else '':>3}",
                Text.assemble(("[bot] " * one.bot, MUTED), (one.name, style)),
                Text(f"{one.points:>4}", "bold"),
                *(Text(f"{_mark(result):>3}", MUTED) for result in one.results[deals]),
            )
        return table

    def offers(self) -> Offers:
        tournament, info, me = self.tournament, self.tournament.info, self.tournament.me
        offers: Offers = {}
        if me and self._is_entrant and info.format == "anytime" and info.state == "running":
            marks = list(map(_mark, me.results))
            if _PLAYING in marks or _UNPLAYED in marks:
                offers["p"] = (
                    "go on" if _PLAYING in marks else "play the next deal",
                    self._play_next,
                )
        if info.may_host and info.state == "waiting":
            offers["s"] = "start", tournament.start
            if info.format == "live":
                offers["b"] = "add a rival", tournament.add_bot
        if info.may_host and info.phase and len(info.rounds) < info.deals:
            pause = partial(tournament.pause, not info.pausing)
            offers["p"] = "go on" if info.pausing else "pause", pause
        if info.may_host and info.phase == "playing":
            question = "End the round? Those still playing score nothing for it."
            offers["e"] = "end the round", partial(self.confirm, question, tournament.end_round)
        if info.state != "waiting" and info.standings:
            offers["w"] = "watch", self._watch
        return offers | {"q": ("quit", self.app.exit)}

    def row_count(self) -> int:
        return len(self.tournament.info.standings)

    async def _play_rounds(self) -> None:
        async for game in self.tournament.games():
            await self._play(game)

    async def _play_next(self) -> None:
        await self._play(await self.tournament.play())

    async def _play(self, game: LiveGame) -> None:
        race = await self.client.watch_race(game.info.race) if game.info.race else None
        await self.play_to_end(game, race)
        if race:
            race.close()

    async def _watch(self) -> None:
        standings = self.tournament.info.standings
        entrant = standings[min(self.pointed, len(standings) - 1)]
        if games := [result.game for result in entrant.results if result]:
            self.app.push_screen(WatchScreen(self.client, await self.client.watch(games[-1])))
        else:
            self.say(f"{entrant.name} has not played yet")


def _mark(result: DealResult | None) -> str:
    if result is None:
        return _UNPLAYED
    return _PLAYING if result.status == "playing" else str(result.points)
