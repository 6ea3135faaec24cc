"""Games that were played with no server, and are sent once they are over.

The moves are checked like any others. The times cannot be, so such a game is never ranked, and it
is taken to have ended when it arrived.
"""

import asyncio
from functools import partial

from freecell_protocol.errors import BadRequest, IllegalMove
from freecell_protocol.games import SendOfflineGame, Snapshot
from freecell_server.access.secret_deals import secret_of_number
from freecell_server.access.viewing import describe_for
from freecell_server.arena import Arena
from freecell_server.games.record import GameRecord, Terms, fewer_cells
from freecell_server.games.timeline import PLAYING, Timeline, read_log
from freecell_server.runtime.slices import slices
from freecell_server.store.keys.games import PRACTICE_LIFETIME_MS
from freecell_server.store.keys.tags import HOUR_MS, derived_id
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

_TOO_MANY = Phrase("offline.too_many", "You have sent many games. Wait a while")
_NOT_OVER = Phrase("offline.not_over", "Send a game once it is over: won, or ended by `resign`")

_ILLEGAL = Phrase("offline.illegal_action", "Action {seq}, {action}: {why}")

OFFLINE_GAMES = Allowance("offline-games", 200, HOUR_MS, _TOO_MANY())
#: By address, since guests cost nothing to make. Checking and storing a game cost by its length.
OFFLINE_BYTES = Allowance("offline-bytes", 2_000_000, HOUR_MS, _TOO_MANY())
#: The log of an ordinary game, and about what storing the shortest one takes.
_LEAST_BYTES = 1000


def install(arena: Arena) -> None:
    arena.requests.on(SendOfflineGame, partial(receive, arena))


async def receive(arena: Arena, session: Session, request: SendOfflineGame) -> Snapshot:
    player = session.player
    await arena.allowances.spend(OFFLINE_GAMES, player.id)
    # A guest may have sent it before a merge.
    ids = [derived_id(one, f"offline:{request.key}") for one in player.ids]
    game = next(filter(None, await asyncio.gather(*map(arena.games.find, ids))), None)
    if game is None:
        size = max(len(request.log), _LEAST_BYTES)
        await arena.allowances.spend(OFFLINE_BYTES, session.address, size)
        await _store(arena, player.id, ids[0], request)
        game = await arena.games.get(ids[0])
    return Snapshot(game=await describe_for(arena, player, game))


async def _store(arena: Arena, player_id: str, game_id: str, request: SendOfflineGame) -> None:
    record = GameRecord(
        id=game_id,
        player=player_id,
        variant=request.variant,
        cells=fewer_cells(request.variant, request.cells),
        terms=Terms(offline=True),
        origin="deal",
        deal=request.deal,
        # As when it is started by its number: the cards stay hidden, and the attempt is spent.
        secret=await secret_of_number(arena, request.deal),
        started_ms=0,
        deadline_ms=0,
    )
    log, elapsed_ms = await _checked(Timeline(record.start()), request.log)
    now_ms = arena.clock.now()
    record = record.but(started_ms=now_ms - elapsed_ms, deadline_ms=now_ms)
    await arena.games.create(record, ranked=False, as_attempt=False, whole_log=log)


async def _checked(timeline: Timeline, sent: str) -> tuple[str, int]:
    """The log in our written form, and the game's length."""
    written = []
    async for some in slices(enumerate(read_log(sent), start=1)):
        for seq, (action, elapsed_ms) in some:
            try:
                written.append(timeline.take(seq, action, min(elapsed_ms, PRACTICE_LIFETIME_MS)))
            except IllegalMove as error:
                raise IllegalMove(_ILLEGAL(seq=seq, action=action, why=error.text)) from None
    last = timeline.entries[-1]
    if last.status == PLAYING:
        raise BadRequest(_NOT_OVER())
    return "".join(written), last.elapsed_ms
