"""Word in entrants' inboxes that their tournament is about to start."""

import asyncio

from freecell_server.arena import Arena
from freecell_server.contests.tournaments.describing import title
from freecell_server.contests.tournaments.schedule import DESERTED_AFTER_MS, NEAR_MS
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.inbox import posting
from freecell_words import Phrase

ABOUT_TO_START = Phrase("tournament.about_to_start", "{tournament} is about to start")

_KIND = "tournament"
_AT_ONCE = 20


async def tell_entrants(arena: Arena, tournament: Tournament) -> Tournament:
    """Post the item to them all, or take it back."""
    tell, clients = post_call if tournament.is_about_to_start else withdraw_call, tournament.clients
    for first in range(0, len(clients), _AT_ONCE):
        some = clients[first : first + _AT_ONCE]
        await asyncio.gather(*(tell(arena, tournament, one.player) for one in some))
    return tournament.but(called=tournament.is_about_to_start)


async def post_call(arena: Arena, tournament: Tournament, player_id: str) -> None:
    text, link = ABOUT_TO_START(tournament=title(tournament)), f"/tournament/{tournament.id}"
    until_ms = (tournament.starts_ms or 0) + NEAR_MS + DESERTED_AFTER_MS
    await posting.post(arena, player_id, _KIND, tournament.id, text, link, until_ms=until_ms)


async def withdraw_call(arena: Arena, tournament: Tournament, player_id: str) -> None:
    await posting.withdraw(arena, player_id, _KIND, tournament.id)
