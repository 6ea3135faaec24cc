"""A tournament as an iCalendar file. No I/O."""

from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from icalendar import Alarm, Calendar, Event, Timezone

from freecell_protocol.errors import Conflict
from freecell_protocol.tournaments import TournamentInfo
from freecell_server.contests.tournaments.schedule import NEAR_MS, local_start, times_of
from freecell_server.contests.tournaments.texts import summary
from freecell_server.contests.tournaments.tournament import Weekly
from freecell_server.store.keys.tags import MINUTE_MS, SECOND_MS
from freecell_words import ENGLISH, Language, Phrase

NO_SET_TIME = Phrase(
    "tournament.no_set_time", "This tournament has no set time: it starts when its host says"
)

#: What a live round and its standings are likely to take.
_ROUND_MS = 6 * MINUTE_MS
_ZONE_YEARS = 5


def as_calendar(
    info: TournamentInfo,
    weekly: Weekly | None,
    link: str,
    now_ms: int,
    language: Language = ENGLISH,
) -> str:
    """Each week's file of a series has one UID, so a later one replaces the earlier."""
    if info.starts_ms is None:
        raise Conflict(NO_SET_TIME())
    calendar, event = Calendar(), Event()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//FreeCell Arena//EN")
    if weekly:
        start, (starts_ms, ends_ms) = (
            local_start(weekly, weekly.week),
            times_of(weekly, weekly.week),
        )
        calendar.add_component(_zone_rules(weekly.zone, start.year))
        event.add("rrule", {"freq": "weekly"})
        event.add("sequence", weekly.week)
    else:
        start, starts_ms, ends_ms = _utc(info.starts_ms), info.starts_ms, info.ends_ms or 0
    if ends_ms <= starts_ms:
        ends_ms = starts_ms + max(info.deals * min(_ROUND_MS, info.limit_ms or 0), SECOND_MS)
    event.add("uid", f"{(weekly and weekly.series) or info.id}@freecell-arena")
    event.add("dtstamp", _utc(now_ms))
    event.add("dtstart", start.replace(microsecond=0))
    event.add("dtend", _utc(ends_ms).astimezone(start.tzinfo))
    name = info.name_text.render(language) if info.name_text else info.name
    event.add("summary", name)
    event.add("description", f"{summary(info).render(language)}\n{link}")
    event.add("url", link)
    event.add("status", "CANCELLED" if info.cancelled else "CONFIRMED")
    event.add_component(_alarm(name))
    calendar.add_component(event)
    text: str = calendar.to_ical().decode()
    return text


def _alarm(name: str) -> Alarm:
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", name)
    alarm.add("trigger", timedelta(milliseconds=-NEAR_MS))
    return alarm


@lru_cache(maxsize=64)
def _zone_rules(zone: str, year: int) -> Timezone:
    """For a few years only, since working out each takes milliseconds."""
    return Timezone.from_tzid(
        zone, first_date=date(year, 1, 1), last_date=date(year + _ZONE_YEARS, 1, 1)
    )


def _utc(at_ms: int) -> datetime:
    return datetime.fromtimestamp(at_ms // 1000, UTC)
