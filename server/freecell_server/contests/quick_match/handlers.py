"""The requests that begin and end a search."""

from functools import partial

from freecell_protocol.errors import Forbidden
from freecell_protocol.races import CancelMatch, FindMatch
from freecell_protocol.session import Ok
from freecell_server.arena import Arena
from freecell_server.contests.quick_match.search import SEARCH, Search
from freecell_server.results.ratings.ledger import skill_of
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session

SEARCHES = Allowance("searches", 600, HOUR_MS, "You have searched a lot. Wait a while")


def install(arena: Arena) -> None:
    arena.requests.on(FindMatch, partial(find, arena))
    arena.requests.on(CancelMatch, cancel)


async def find(arena: Arena, session: Session, request: FindMatch) -> Ok:
    player = session.player
    if player.bot or player.banned:
        raise Forbidden("Rated races are closed to bots and to banned players")
    skill = await skill_of(arena, player.id, request.variant)
    search = session.interests.get(SEARCH)
    if not (isinstance(search, Search) and search.variant == request.variant):
        await arena.allowances.spend(SEARCHES, player.id)
        session.follow(SEARCH, Search(arena, session, request.variant, skill.rating))
    return Ok()


async def cancel(session: Session, request: CancelMatch) -> Ok:
    if isinstance(search := session.interests.get(SEARCH), Search):
        session.drop(SEARCH)
        await search.ended
    return Ok()
