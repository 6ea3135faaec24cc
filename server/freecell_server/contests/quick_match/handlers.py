"""The requests that begin and end a search."""

from functools import partial

from freecell_protocol.errors import Forbidden
from freecell_protocol.races import CancelMatch, FindMatch, GetSeekers, Seekers
from freecell_protocol.session import Ok
from freecell_server.arena import Arena
from freecell_server.contests.quick_match.queue import Queue
from freecell_server.contests.quick_match.search import SEARCH, Search
from freecell_server.results.ratings.ledger import skill_of
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

_MANY_SEARCHES = Phrase("match.many_searches", "You have searched a lot. Wait a while")
_CLOSED = Phrase("match.closed", "Rated races are closed to bots and to banned players")

SEARCHES = Allowance("searches", 600, HOUR_MS, _MANY_SEARCHES())


def install(arena: Arena) -> None:
    arena.requests.on(FindMatch, partial(find, arena))
    arena.requests.on(CancelMatch, cancel)
    arena.requests.on(GetSeekers, partial(get_seekers, arena))


async def find(arena: Arena, session: Session, request: FindMatch) -> Ok:
    player = session.player
    if player.bot or player.banned:
        raise Forbidden(_CLOSED())
    skill = await skill_of(arena, player.id, request.variant)
    search = session.interests.get(SEARCH)
    if not (isinstance(search, Search) and search.variant == request.variant):
        await arena.allowances.spend(SEARCHES, player.id)
        session.follow(SEARCH, Search(arena, session, request.variant, skill.rating))
    return Ok()


async def get_seekers(arena: Arena, session: Session, request: GetSeekers) -> Seekers:
    player, queue = session.player, Queue(arena, request.variant)
    return Seekers(waiting=not (player.bot or player.banned) and await queue.has_opponent(player))


async def cancel(session: Session, request: CancelMatch) -> Ok:
    if isinstance(search := session.interests.get(SEARCH), Search):
        session.drop(SEARCH)
        await search.ended
    return Ok()
