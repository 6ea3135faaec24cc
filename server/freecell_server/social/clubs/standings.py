"""Reading a club's week: as it stands, or as it was stored when it closed.

A process keeps its readings until the club's revision changes.
"""

from functools import partial

from cachetools import TTLCache

from freecell_protocol.errors import NotFound
from freecell_server.access.clubs import NO_SUCH_CLUB, Club, get_club
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.social.clubs import closing, open_week, season_storage, storage
from freecell_server.social.clubs.closing import latest_closed_week
from freecell_server.social.clubs.week import Week
from freecell_server.store.keys.tags import is_id
from freecell_words import Phrase

FUTURE_DAY = Phrase("club.future_day", "That day has not begun")
FUTURE_WEEK = Phrase("club.future_week", "That week has not begun")

#: The readings that a process keeps have at most this many rows in all.
_MOST_KEPT_ROWS = 10_000
KEPT_SECONDS = 300


async def week_for(arena: Arena, viewer: Player | None, club_id: str, day: str | None) -> Week:
    """The week that `day` is in, which is today by default."""
    week = await week_of(arena, club_id, day or arena.today())
    week.club.require_reader(viewer)
    return week


def begun_day(arena: Arena, day: str | None) -> str:
    if day and day > arena.today():
        raise NotFound(FUTURE_DAY())
    return day or arena.today()


async def week_of(arena: Arena, club_id: str, day: str) -> Week:
    monday = monday_of(day)
    if monday > arena.today():
        raise NotFound(FUTURE_WEEK())
    revision, latest = await revision_of(arena, club_id), latest_closed_week(arena)
    kept = arena.part(_kept_weeks)
    week, read_after = kept.get((club_id, monday), (None, None))
    if week is None or (week.club.revision, read_after) != (revision, latest):
        read = partial(read_week, arena, club_id, monday)
        week = await arena.once.run((revision, monday, latest), read)
        kept[club_id, monday] = week, latest
    return week


async def begin_week(arena: Arena, club_id: str) -> int | None:
    """The weekly job. Reading the new week closes the last one, so that no visitor has to."""
    next_to_close = add_days(latest_closed_week(arena), 7)
    try:
        await week_of(arena, club_id, arena.today())
    except NotFound:
        return None
    return closing.closes_ms(arena, next_to_close)


async def revision_of(arena: Arena, club_id: str) -> str:
    if revision := is_id(club_id) and await storage.revision_of(arena, club_id):
        return revision
    raise NotFound(NO_SUCH_CLUB())


async def read_week(arena: Arena, club_id: str, monday: str) -> Week:
    club, latest = await get_club(arena, club_id), latest_closed_week(arena)
    await closing.close_weeks(arena, club)
    if monday > latest:
        return await _open_week(arena, club, monday, latest)
    stored = await season_storage.find_week(arena, club.id, monday)
    if stored is None:  # it is earlier than the club
        return Week(club, monday, {}, {}, {}, closed=True)
    players = await arena.players.get_many(stored.attempts)
    attempts = {id_: stored.attempts[id_] for id_ in players}
    return Week(club, monday, players, attempts, stored.handicaps, closed=True)


async def week_in_another_game(arena: Arena, club: Club, monday: str, variant: str) -> Week:
    """As if the club played that game's daily. It has no champion, so nothing of it is stored."""
    players = await arena.players.get_many(await closing.member_ids(arena, club, monday))
    attempts = await closing.read_attempts(arena, players, variant, monday)
    return Week(club, monday, players, attempts, {}, closed=False)


async def _open_week(arena: Arena, club: Club, monday: str, latest: str) -> Week:
    """It has the handicaps of the week before, until that closes and fixes new ones."""
    players, attempts, times = await open_week.rows_of(arena, club, monday)
    fixed = await season_storage.handicaps_after(arena, club.id, latest)
    week = Week(
        club, monday, players, attempts, closing.handicaps_for(players, fixed), closed=False
    )
    week.times = times
    return week


def _kept_weeks(arena: Arena) -> TTLCache[tuple[str, str], tuple[Week, str]]:
    """By club and Monday, each with the week that had closed last when it was read."""
    return TTLCache(_MOST_KEPT_ROWS, KEPT_SECONDS, getsizeof=lambda one: len(one[0].players) + 5)
