"""One reading of a club's week, with its days and both its tables. No I/O."""

from collections.abc import Mapping
from functools import cached_property

from freecell_protocol.clubs import ClubDay, ClubTable, DayEntry, TableEntry, TableKind
from freecell_server.access.clubs import Club
from freecell_server.players.player import Player
from freecell_server.social.clubs import scoring, wording
from freecell_server.social.clubs.scoring import SCRATCH, Attempts, Score, Times, Totals
from freecell_server.social.clubs.season_rules import days_of


class Week:
    """Its rows go by their players' ids at the time. After a merge, two may be one player's."""

    def __init__(
        self,
        club: Club,
        monday: str,
        players: Mapping[str, Player],
        attempts: Mapping[str, Attempts],
        handicaps: Mapping[str, int],
        *,
        closed: bool,
    ) -> None:
        #: The club as it is now, even for a past week.
        self.club = club
        self.monday = monday
        self.days = days_of(monday)
        self.players = players
        self.attempts = attempts
        self.closed = closed
        self._handicaps = handicaps
        self._totals: dict[TableKind, Totals] = {}
        self._places: dict[TableKind, list[tuple[int, int, str]]] = {}
        self._tables: dict[TableKind, ClubTable] = {}
        self._days: dict[str, ClubDay] = {}

    @cached_property
    def times(self) -> Mapping[str, Times]:
        return {id_: scoring.times_of(own) for id_, own in self.attempts.items()}

    @cached_property
    def handicap_times(self) -> Mapping[str, Times]:
        return {
            id_: scoring.with_handicap(own, self.handicap(id_)) for id_, own in self.times.items()
        }

    @cached_property
    def held(self) -> bool:
        """Whether it has closed with a win that waits for a moderator."""
        return self.closed and any(map(self._is_held, range(7)))

    def handicap(self, row: str) -> int:
        return self._handicaps.get(row, SCRATCH)

    def totals(self, kind: TableKind) -> Totals:
        if kind not in self._totals:
            times = self.times if kind == "time" else self.handicap_times
            self._totals[kind] = Totals(times)
        return self._totals[kind]

    def scores(self, kind: TableKind) -> dict[str, int]:
        return self.totals(kind).scores

    def places(self, kind: TableKind) -> list[tuple[int, int, str]]:
        """Rank, score and row, in order."""
        if kind not in self._places:
            self._places[kind] = scoring.ranked_players(self.scores(kind), self.players)
        return self._places[kind]

    def champions(self, kind: TableKind) -> list[TableEntry]:
        first = (place for place in self.places(kind) if place[0] == 1 and place[1] > 0)
        return [self._entry(kind, *place) for place in first] if self.closed else []

    def table(self, kind: TableKind) -> ClubTable:
        if kind not in self._tables:
            entries = [self._entry(kind, *place) for place in self.places(kind)]
            lines = wording.week_lines(
                self.club.details, self.monday, kind, entries, closed=self.closed, held=self.held
            )
            self._tables[kind] = ClubTable(
                club=self.club.id,
                day=self.monday,
                handicap=kind == "handicap",
                closed=self.closed,
                held=self.held,
                entries=entries,
                share=wording.in_english(lines),
                share_text=lines,
            )
        return self._tables[kind]

    def day(self, day: str) -> ClubDay:
        if day not in self._days:
            place = self.days.index(day)
            entries, held = self._day_entries(place), self._is_held(place)
            lines = wording.day_lines(self.club.details, day, entries, held=held)
            self._days[day] = ClubDay(
                club=self.club.id,
                day=day,
                held=held,
                entries=entries,
                share=wording.in_english(lines),
                share_text=lines,
            )
        return self._days[day]

    @cached_property
    def best_handicap_times(self) -> list[int | None]:
        days = scoring.winning_times(self.handicap_times.values())
        return [min(wins, default=None) for wins in days]

    def _is_held(self, place: int) -> bool:
        return any(scoring.is_held(own[place]) for own in self.attempts.values())

    def _entry(self, kind: TableKind, rank: int, score: int, row: str) -> TableEntry:
        player, totals = self.players[row], self._totals[kind]
        points, elapsed_ms = Score.unpack(score)
        return TableEntry(
            player=player.id,
            name=player.name,
            bot=player.bot,
            rank=rank,
            points=points,
            days=[*totals.days[row]],
            dropped=totals.dropped(row),
            elapsed_ms=elapsed_ms,
            handicap=self.handicap(row),
        )

    def _day_entries(self, place: int) -> list[DayEntry]:
        """Wins are in the order of the daily's own board."""
        totals = self.totals("time")

        def order(row: str) -> tuple[bool, str, bool, str]:
            attempt = self.attempts[row][place]
            win = (attempt or "").partition(" ")[2]
            return not win, win, attempt is None, self.players[row].name.casefold()

        entries: dict[str, DayEntry] = {}
        for row in sorted(self.attempts, key=order):
            player, win = self.players[row], scoring.win_of(self.attempts[row][place])
            if player.id not in entries:
                entries[player.id] = DayEntry(
                    player=player.id,
                    name=player.name,
                    bot=player.bot,
                    rank=len(entries) + 1 if win else None,
                    points=totals.days[row][place],
                    elapsed_ms=win.elapsed_ms if win else None,
                    moves=win.moves if win else None,
                    game=win.game if win else None,
                )
        return [*entries.values()]
