"""A tournament as a spreadsheet and a link's preview. No I/O."""

import csv
import io

from freecell_engine import VARIANTS
from freecell_engine.wording import spreadsheet_safe
from freecell_protocol.tournaments import TournamentInfo
from freecell_server.contests.tournaments.standings import Row
from freecell_server.players.wording import marked_name
from freecell_web.site import Preview


def as_csv(rows: list[Row], deals: int) -> str:
    """It begins with a byte-order mark, without which Excel breaks accents."""
    out = io.StringIO()
    out.write("\ufeff")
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


def as_preview(info: TournamentInfo) -> Preview:
    if info.cancelled:
        return Preview(info.name, "This tournament was cancelled.")
    leaders = [one for one in info.standings[:3] if one.points]
    podium = " · ".join(f"{x.rank}. {marked_name(x.name, x.bot)} {x.points}" for x in leaders)
    if info.state == "finished":
        return Preview(f"{info.name}: results", podium or "Nobody won a deal.")
    if podium:
        return Preview(info.name, f"{summary(info)}. So far: {podium}")
    return Preview(f"Join {info.name}", f"{summary(info)}. Hosted by {info.host_name}.")


def summary(info: TournamentInfo) -> str:
    deals = f"{info.deals} {VARIANTS[info.variant].name} deal{'s' * (info.deals > 1)}"
    return f"{deals}, played {'live' if info.format == 'live' else 'at any time'}"
