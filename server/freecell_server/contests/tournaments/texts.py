"""A tournament as a spreadsheet and a link's preview. No I/O."""

import csv
import io

from freecell_engine import VARIANTS
from freecell_engine.wording import spreadsheet_safe
from freecell_protocol.tournaments import TournamentInfo
from freecell_server.contests.tournaments.standings import Row
from freecell_server.players.wording import marked_name
from freecell_web.site import Preview
from freecell_words import Phrase, Text

LIVE = Phrase(
    "tournament.preview.live",
    "{count} {game} deal, played live.",
    plural="{count} {game} deals, played live.",
)
ANY_TIME = Phrase(
    "tournament.preview.any_time",
    "{count} {game} deal, played at any time.",
    plural="{count} {game} deals, played at any time.",
)
CANCELLED = Phrase("tournament.preview.cancelled", "This tournament was cancelled.")
DUEL_VOID = Phrase("tournament.preview.duel_void", "This duel counts for nobody.")
RESULTS = Phrase("tournament.preview.results", "{name}: results")
NO_WINNER = Phrase("tournament.preview.no_winner", "Nobody won a deal.")
SO_FAR = Phrase("tournament.preview.so_far", "{summary} So far: {podium}")
JOIN = Phrase("tournament.preview.join", "Join {name}")
HOSTED = Phrase("tournament.preview.hosted", "{summary} Hosted by {host}.")
DUEL = Phrase("tournament.preview.duel", "A duel between {names}")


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
    name, about = info.name_text or info.name, summary(info)
    if info.against:
        name = DUEL(names=[one.name for one in info.standings])
    if info.cancelled:
        return Preview(name, DUEL_VOID() if info.against else CANCELLED())
    leaders = [one for one in info.standings[:3] if one.points]
    podium = " · ".join(f"{x.rank}. {marked_name(x.name, x.bot)} {x.points}" for x in leaders)
    if info.state == "finished" and not info.held:
        return Preview(RESULTS(name=name), podium or NO_WINNER())
    if podium or info.against or info.state == "finished":
        return Preview(name, SO_FAR(summary=about, podium=podium) if podium else about)
    return Preview(
        JOIN(name=name), HOSTED(summary=about, host=info.host_name_text or info.host_name)
    )


def summary(info: TournamentInfo) -> Text:
    played = LIVE if info.format == "live" else ANY_TIME
    return played(count=info.deals, game=VARIANTS[info.variant].title)
