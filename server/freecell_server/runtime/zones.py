"""Time zones that clients name."""

from functools import cache
from zoneinfo import available_timezones

from freecell_protocol.errors import BadRequest
from freecell_words import Phrase

UNKNOWN_ZONE = Phrase("zone.unknown", "`zone` is the name of a time zone, such as Europe/London")

_zones = cache(available_timezones)


def checked_zone(name: str) -> str:
    if name not in _zones():
        raise BadRequest(UNKNOWN_ZONE())
    return name
