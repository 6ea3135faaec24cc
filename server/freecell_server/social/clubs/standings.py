"""A club's days and weeks, read from its members' scorecards.

The daily boards are published from the same lines, so holds and merges are already there. The
boards would cost twice as much to read, and do not say who has played and lost.

A process keeps each reading until the club's revision changes, so that requests, previews and
watchers all share it. After one member's result, it reads again only those in the same hash tag.
"""

from collections.abc import Collection, Mapping
from functools import cached_property, partial

from cachetools import TTLCache

from freecell_protocol.clubs import ClubDay, ClubTable
from freecell_protocol.errors import NotFound
from freecell_server.access.clubs import NO_SUCH_CLUB, Club, get_club
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.results.statistics.scorecard import dailies_of_many
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.social.clubs import scoring, storage, wording
from freecell_server.store.keys.tags import is_id
from freecell_words import Phrase

FUTURE_DAY = Phrase("club.future_day", "That day has not begun")
FUTURE_WEEK = Phrase("club.future_week", "That week has not begun")

#: The readings that a process keeps have at most this many rows in all.
_MOST_KEPT_ROWS = 10_000
_KEPT_SECONDS = 300


class Week:
    """One reading of a club's week."""

    def __init__(
        self,
        club: Club,
        players: dict[str, Player],
        attempts: Mapping[str, scoring.Attempts],
        *,
        closed: bool,
    ) -> None:
        #: As it is now, whichever week this is.
        self.club = club
        #: The week's members, by the ids under which the club has them.
        self.players = players
        self._members = {player.id: player for player in players.values()}.values()
        self.attempts = attempts
        self.closed = closed
        self._days: dict[str, ClubDay] = {}
        self._best_ms = scoring.best_times(attempts.values())
        self._totals: dict[str, scoring.Total] = {}

    @cached_property
    def table(self) -> ClubTable:
        week, totals = self.attempts.values(), self._totals
        for member in self._members:
            if member.id not in totals:
                totals[member.id] = scoring.total_of(member.id, week, self._best_ms)
        entries = scoring.table_entries(self._members, totals)
        monday = min(self.attempts)
        club, closed = self.club, self.closed
        share = wording.week_text(club.details, monday, entries, closed=closed)
        return ClubTable(club=club.id, day=monday, closed=closed, entries=entries, share=share)

    def day(self, day: str) -> ClubDay:
        if day not in self._days:
            entries = scoring.day_entries(self._members, self.attempts[day])
            share = wording.day_text(self.club.details, day, entries)
            self._days[day] = ClubDay(club=self.club.id, day=day, entries=entries, share=share)
        return self._days[day]

    def take_totals(self, earlier: "Week", unchanged: Collection[str]) -> None:
        """A member's total changes only with their own results, or with a day's best time."""
        if self._best_ms == earlier._best_ms:
            self._totals = {id_: one for id_, one in earlier._totals.items() if id_ in unchanged}

    def unchanged_in(self, club: Club) -> dict[str, Player]:
        """The members whose names and results are still as they were read, by their own ids.

        One who has left and come back may have played meanwhile, of which the club did not hear.
        """
        then, now = self.club.tag_revisions, club.tag_revisions
        stayed = {id_ for id_, one in club.members.items() if one == self.club.members.get(id_)}
        return {
            id_: player
            for id_, player in self.players.items()
            if id_ == player.id and id_ in stayed and then.get(id_[0]) == now.get(id_[0])
        }


async def table_of(
    arena: Arena, club_id: str, day: str | None, viewer: Player | None = None
) -> ClubTable:
    """The table of the week that `day` is in, which is today by default."""
    week = await week_of(arena, club_id, day or arena.today())
    week.club.require_reader(viewer)
    return week.table


async def day_of(
    arena: Arena, club_id: str, day: str | None, viewer: Player | None = None
) -> ClubDay:
    day = day or arena.today()
    if day > arena.today():
        raise NotFound(FUTURE_DAY())
    week = await week_of(arena, club_id, day)
    week.club.require_reader(viewer)
    return week.day(day)


async def week_of(arena: Arena, club_id: str, day: str) -> Week:
    monday = monday_of(day)
    if monday > arena.today():
        raise NotFound(FUTURE_WEEK())
    revision = await storage.revision_of(arena, club_id) if is_id(club_id) else None
    if revision is None:
        raise NotFound(NO_SUCH_CLUB())
    closed = is_closed(arena, monday)
    kept = arena.part(_kept_weeks)
    week = kept.get((club_id, monday))
    if week is None or (week.club.revision, week.closed) != (revision, closed):
        read = partial(read_week, arena, club_id, monday, week, closed=closed)
        week = kept[club_id, monday] = await arena.once.run((revision, monday, closed), read)
    return week


def is_closed(arena: Arena, monday: str) -> bool:
    return arena.clock.now() >= arena.calendar.closes_ms(add_days(monday, 6))


def latest_closed_week(arena: Arena) -> str:
    last_week = add_days(monday_of(arena.today()), -7)
    return last_week if is_closed(arena, last_week) else add_days(last_week, -7)


async def read_week(
    arena: Arena, club_id: str, monday: str, earlier: Week | None, *, closed: bool
) -> Week:
    club = await get_club(arena, club_id)
    days = [add_days(monday, index) for index in range(7)]
    ids = await _member_ids(arena, club, days[-1])
    unchanged = earlier.unchanged_in(club) if earlier else {}
    kept = {id_: unchanged[id_] for id_ in ids if id_ in unchanged}
    fresh = await arena.players.get_many(id_ for id_ in ids if id_ not in kept)
    attempts = await _read_attempts(arena, fresh.values(), club.details.variant, days)
    for day, before in earlier.attempts.items() if earlier else ():
        attempts[day] = {id_: win for id_, win in before.items() if id_ in kept} | attempts[day]
    week = Week(club, kept | fresh, attempts, closed=closed)
    if earlier:
        week.take_totals(earlier, kept)
    return week


async def _read_attempts(
    arena: Arena, players: Collection[Player], variant: str, days: list[str]
) -> dict[str, dict[str, str]]:
    attempts = await dailies_of_many(arena.store, {one.id for one in players}, variant, days)
    off_the_board = {one.id for one in players if one.banned or one.bot}
    for day in attempts.values():
        day |= dict.fromkeys(off_the_board.intersection(day), "")
    return attempts


async def _member_ids(arena: Arena, club: Club, sunday: str) -> list[str]:
    """Those who were members when the week ended, or who are now if it has not."""
    ends_ms = arena.calendar.ends_ms(sunday)
    former = await storage.stays_ended_since(arena, club.id, ends_ms)
    return [
        *(id_ for id_, one in club.members.items() if one.joined_ms < ends_ms),
        *(stay.player for stay in former if stay.joined_ms < ends_ms),
    ]


def _kept_weeks(arena: Arena) -> TTLCache[tuple[str, str], Week]:
    """The latest reading of each, by club and Monday."""
    return TTLCache(_MOST_KEPT_ROWS, _KEPT_SECONDS, getsizeof=lambda week: len(week.players) + 5)
