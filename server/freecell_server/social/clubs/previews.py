"""What a shared link to a club shows."""

from freecell_engine import VARIANTS
from freecell_protocol.clubs import GetClubDay, TableKind
from freecell_server.access.clubs import readable_club
from freecell_server.arena import Arena
from freecell_server.social.clubs.membership import club_of_link
from freecell_server.social.clubs.seasons import read_season
from freecell_server.social.clubs.standings import begun_day, week_of
from freecell_server.transport.http import HttpRequest
from freecell_web.site import Preview
from freecell_words import Phrase

JOIN = Phrase("preview.join_club", "Join {club}")
LEAGUE = Phrase(
    "preview.league",
    "A weekly league on the {game} daily, with {count} member.",
    plural="A weekly league on the {game} daily, with {count} members.",
)
STANDINGS = Phrase("preview.standings", "{rows}")

#: Chats cut a longer description short.
_MOST_LINES = 5


async def club_preview(arena: Arena, request: HttpRequest) -> Preview:
    """The standings of the address's `day`, `week` or `season`, or else of this week."""
    club, query = await readable_club(arena, request.parts["club"], None), request.query
    period = next((one for one in ("day", "week", "season") if one in query), "week")
    day = begun_day(arena, GetClubDay(club=club.id, day=query.get(period)).day)
    table = query.get("table", club.details.leading)
    kind: TableKind = "handicap" if table == "handicap" else "time"
    if period == "season":
        title, *lines = (await read_season(arena, club.id, day, kind))[1].share_text
    else:
        week = await week_of(arena, club.id, day)
        title, *lines = (week.day(day) if period == "day" else week.table(kind)).share_text
    return Preview(title, STANDINGS(rows=lines[:_MOST_LINES]))


async def join_preview(arena: Arena, request: HttpRequest) -> Preview:
    club = await club_of_link(arena, request.parts["code"])
    game = VARIANTS[club.details.variant].title
    return Preview(JOIN(club=club.details.name), LEAGUE(game=game, count=len(club.members)))
