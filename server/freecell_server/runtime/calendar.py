"""Days, in the server's zone. A day is written YYYY-MM-DD. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from freecell_server.store.keys.tags import HOUR_MS


def add_days(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def monday_of(day: str) -> str:
    return add_days(day, -date.fromisoformat(day).weekday())


@dataclass(frozen=True, slots=True)
class ZoneChange:
    """`day` begins at `begins_ms`, as the zone before had it, and ends at this zone's midnight."""

    zone: str
    day: str
    begins_ms: int


class Calendar:
    """A change of zone moves no day that has begun, so none opens again, and none is skipped."""

    def __init__(self, first_zone: str, changes: Sequence[ZoneChange] = ()) -> None:
        self._first_zone = first_zone
        self.changes = tuple(changes)
        #: The latest that was chosen.
        self.zone = ZoneInfo(changes[-1].zone if changes else first_zone)

    def with_zone(self, zone: str, now_ms: int) -> "Calendar":
        """The calendar in which today ends as it would have, and later days by this zone."""
        begun = Calendar(self._first_zone, [one for one in self.changes if one.begins_ms <= now_ms])
        if begun.zone.key == zone:
            return begun
        tomorrow = add_days(begun.day_at(now_ms), 1)
        change = ZoneChange(zone, tomorrow, begun.begins_ms(tomorrow))
        return Calendar(self._first_zone, [*begun.changes, change])

    def day_at(self, ms: int) -> str:
        change = next((one for one in reversed(self.changes) if one.begins_ms <= ms), None)
        zone = ZoneInfo(change.zone if change else self._first_zone)
        day = datetime.fromtimestamp(ms // 1000, zone).date().isoformat()
        while change and self.begins_ms(day) > ms:
            day = add_days(day, -1)
        return max(day, change.day) if change else day

    def begins_ms(self, day: str) -> int:
        change = next((one for one in reversed(self.changes) if one.day <= day), None)
        if change and change.day == day:
            return change.begins_ms
        zone = ZoneInfo(change.zone if change else self._first_zone)
        midnight_ms = (
            int(datetime.combine(date.fromisoformat(day), time(), zone).timestamp()) * 1000
        )
        # Across the date line, that midnight may have passed before the day of the change began.
        return max(midnight_ms, change.begins_ms + HOUR_MS) if change else midnight_ms

    def ends_ms(self, day: str) -> int:
        return self.begins_ms(add_days(day, 1))

    def closes_ms(self, day: str) -> int:
        """Games begun before midnight get an hour more."""
        return self.ends_ms(day) + HOUR_MS
