"""What a shared link to a club shows."""

from freecell_engine import VARIANTS
from freecell_engine.wording import counted
from freecell_protocol.clubs import GetClubDay
from freecell_server.arena import Arena
from freecell_server.social.clubs.membership import club_of_link
from freecell_server.social.clubs.standings import day_of, table_of
from freecell_server.transport.http import HttpRequest
from freecell_web.site import Preview

#: Chats cut a longer description short.
_MOST_LINES = 5


async def club_preview(arena: Arena, request: HttpRequest) -> Preview:
    """The standings of the address's `day` or `week`, or else of this week."""
    club_id, day = request.parts["club"], request.query.get("day")
    asked = GetClubDay(club=club_id, day=day or request.query.get("week"))
    standings = await (day_of if day else table_of)(arena, club_id, asked.day)
    title, *lines = standings.share.splitlines()
    return Preview(title, " | ".join(lines[:_MOST_LINES]))


async def join_preview(arena: Arena, request: HttpRequest) -> Preview:
    club = await club_of_link(arena, request.parts["code"])
    game, size = VARIANTS[club.details.variant].name, counted(len(club.members), "member")
    return Preview(
        f"Join {club.details.name}", f"A weekly league on the {game} daily, with {size}."
    )
