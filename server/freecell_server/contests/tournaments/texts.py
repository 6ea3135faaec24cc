"""A tournament as a spreadsheet, a calendar file and a link's preview. No I/O."""

import csv
import io
from datetime import UTC, datetime

from freecell_engine import VARIANTS
from freecell_engine.wording import spreadsheet_safe
from freecell_protocol.errors import Conflict
from freecell_protocol.tournaments import TournamentInfo
from freecell_server.contests.tournaments.standings import Row
from freecell_server.players.wording import marked_name
from freecell_server.store.keys.tags import MINUTE_MS
from freecell_web.site import Preview

#: For the calendar: what a live round and its standings are likely to take.
_ROUND_MS = 6 * MINUTE_MS
_LINE_BYTES = 75
_CALENDAR_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n"})


def as_csv(rows: list[Row], deals: int) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    each = [f"deal_{n}_{what}" for n in range(1, deals + 1) for what in ("points", "ms")]
    writer.writerow(["rank", "name", "player", "bot", "points", "elapsed_ms", *each])
    for row in rows:
        cells: list[object] = [row.rank, spreadsheet_safe(row.player.name), row.player.id]
        cells += [row.player.bot, row.points, row.elapsed_ms]
        for entry, points in zip(row.entries, row.scores, strict=True):
            cells += [points if entry else None, entry.elapsed_ms if entry and points else None]
        writer.writerow(cells)
    return out.getvalue()


def as_calendar(info: TournamentInfo, link: str, now_ms: int) -> str:
    if info.starts_ms is None:
        raise Conflict("This tournament has no set time: it starts when its host says")
    ends_ms = info.ends_ms or info.starts_ms + info.deals * min(_ROUND_MS, info.limit_ms or 0)
    name = info.name.translate(_CALENDAR_ESCAPES)
    lines = [
        *("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//FreeCell Arena//EN", "BEGIN:VEVENT"),
        f"UID:{info.id}@freecell-arena",
        f"DTSTAMP:{_calendar_time(now_ms)}",
        f"DTSTART:{_calendar_time(info.starts_ms)}",
        f"DTEND:{_calendar_time(max(ends_ms, info.starts_ms + 1000))}",
        f"SUMMARY:{name}",
        "DESCRIPTION:" + f"{_what(info)}.\n{link}".translate(_CALENDAR_ESCAPES),
        f"URL:{link}",
        f"STATUS:{'CANCELLED' if info.cancelled else 'CONFIRMED'}",
        *("BEGIN:VALARM", "ACTION:DISPLAY", f"DESCRIPTION:{name}", "TRIGGER:-PT5M", "END:VALARM"),
        *("END:VEVENT", "END:VCALENDAR"),
    ]
    return "".join(map(_folded, lines))


def as_preview(info: TournamentInfo) -> Preview:
    if info.cancelled:
        return Preview(info.name, "This tournament was cancelled.")
    leaders = [one for one in info.standings[:3] if one.points]
    podium = " · ".join(f"{x.rank}. {marked_name(x.name, x.bot)} {x.points}" for x in leaders)
    if info.state == "finished":
        return Preview(f"{info.name}: results", podium or "Nobody won a deal.")
    if podium:
        return Preview(info.name, f"{_what(info)}. So far: {podium}")
    return Preview(f"Join {info.name}", f"{_what(info)}. Hosted by {info.host_name}.")


def _what(info: TournamentInfo) -> str:
    deals = f"{info.deals} {VARIANTS[info.variant].name} deal{'s' * (info.deals > 1)}"
    return f"{deals}, played {'live' if info.format == 'live' else 'at any time'}"


def _calendar_time(at_ms: int) -> str:
    return datetime.fromtimestamp(at_ms // 1000, UTC).strftime("%Y%m%dT%H%M%SZ")


def _folded(line: str) -> str:
    """A calendar's line has at most 75 bytes, and goes on in the next after a space."""
    parts = [""]
    for character in line:
        if len((parts[-1] + character).encode()) > _LINE_BYTES:
            parts.append(" ")
        parts[-1] += character
    return "".join(part + "\r\n" for part in parts)
