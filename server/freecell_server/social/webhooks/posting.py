"""What is posted to a club's chat, and when."""

import zlib

from freecell_protocol.tournaments import TournamentInfo
from freecell_server.access.clubs import Club, find_club
from freecell_server.arena import Arena
from freecell_server.contests.tournaments.listing import public_view
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.social.clubs import wording
from freecell_server.social.clubs.standings import day_of, table_of
from freecell_server.social.webhooks import delivery, storage
from freecell_server.social.webhooks.delivery import Letter
from freecell_server.store.keys.tags import MINUTE_MS

POST_JOB = "webhook"
#: After an outage, the results of earlier days than these are no longer news.
MOST_LATE_DAYS = 7
#: After a day closes, its last games get this long to be settled.
_SETTLING_MS = MINUTE_MS
#: Clubs post at different times within this, since Discord takes 50 requests a second of a server.
_SPREAD_MS = 9 * MINUTE_MS


async def post_results(arena: Arena, club_id: str) -> int | None:
    """The job: post each day that has closed, and after a Sunday the week."""
    webhook = await storage.find(arena, club_id)
    if webhook is None or await find_club(arena, club_id) is None:
        await storage.delete(arena, club_id)
        return None
    first_open = open_day(arena, club_id)
    day = max(webhook.next_day, add_days(first_open, -MOST_LATE_DAYS))
    while day < first_open:
        await delivery.post(arena, club_id, "day", day)
        if add_days(monday_of(day), 6) == day:
            await delivery.post(arena, club_id, "week", monday_of(day))
        day = add_days(day, 1)
    await storage.change(arena, club_id, lambda one: one.but(next_day=day))
    return _due_ms(arena, club_id, day)


async def post_podium(arena: Arena, tournament: TournamentInfo) -> None:
    """Any member can hold a tournament, but only an organiser a weekly one."""
    if tournament.club and wording.podium_text(tournament):
        minor = not tournament.weekly
        await delivery.post(arena, tournament.club, "podium", tournament.id, minor=minor)


def open_day(arena: Arena, club_id: str) -> str:
    """The first day whose result is not yet due."""
    yesterday = add_days(arena.today(), -1)
    return yesterday if arena.clock.now() < _due_ms(arena, club_id, yesterday) else arena.today()


async def write(arena: Arena, club: Club, kind: str, subject: str) -> Letter | None:
    page = f"/club/{club.id}"
    match kind:
        case "day":
            day = await day_of(arena, club.id, subject)
            was_played = any(one.points is not None for one in day.entries)
            return Letter(day.share.splitlines(), f"{page}?day={day.day}") if was_played else None
        case "week":
            week = await table_of(arena, club.id, subject)
            was_won = any(one.points for one in week.entries)
            return Letter(week.share.splitlines(), f"{page}?week={week.day}") if was_won else None
        case "podium":
            lines = wording.podium_text(await public_view(arena, subject)).splitlines()
            return Letter(lines, f"/tournament/{subject}") if lines else None
        case _:
            return Letter(wording.trial_text(club.details).splitlines(), page)


def _due_ms(arena: Arena, club_id: str, day: str) -> int:
    return arena.calendar.closes_ms(day) + _SETTLING_MS + zlib.crc32(club_id.encode()) % _SPREAD_MS
