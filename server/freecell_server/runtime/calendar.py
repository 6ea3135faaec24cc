"""Days, in the server's zone. A day is written YYYY-MM-DD. No I/O."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from freecell_server.store.keys.tags import HOUR_MS


def add_days(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def monday_of(day: str) -> str:
    return add_days(day, -date.fromisoformat(day).weekday())


class Calendar:
    def __init__(self, zone: str) -> None:
        self.zone = ZoneInfo(zone)

    def day_at(self, ms: int) -> str:
        return datetime.fromtimestamp(ms // 1000, self.zone).date().isoformat()

    def begins_ms(self, day: str) -> int:
        return int(datetime.combine(date.fromisoformat(day), time(), self.zone).timestamp()) * 1000

    def ends_ms(self, day: str) -> int:
        return self.begins_ms(add_days(day, 1))

    def closes_ms(self, day: str) -> int:
        """Games begun before midnight get an hour more."""
        return self.ends_ms(day) + HOUR_MS
