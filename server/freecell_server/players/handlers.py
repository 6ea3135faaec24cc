"""The `hello` and `ping` requests."""

from functools import partial

from freecell_protocol.errors import BadRequest
from freecell_protocol.session import Hello, Ping, PlayerInfo, Pong, Welcome
from freecell_server.arena import Arena
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session

NEW_GUESTS = Allowance("guests", 300, HOUR_MS, "Too many new players from this address")


def install(arena: Arena) -> None:
    arena.requests.on(Hello, partial(hello, arena), before_hello=True)
    arena.requests.on(Ping, partial(ping, arena), before_hello=True)


async def hello(arena: Arena, session: Session, request: Hello) -> Welcome:
    if session.identity:
        raise BadRequest("This connection has already said `hello`")
    if request.token is None:
        await arena.allowances.spend(NEW_GUESTS, session.address)
        player = await arena.players.create_guest(request.name, bot=request.bot)
        token = await arena.players.issue_token(player.id)
    else:
        player, token = await arena.players.authenticate(request.token), request.token
    session.identity = player
    for greeted in arena.hooks.greeted:
        greeted(session)
    return Welcome(
        player=PlayerInfo(id=player.id, name=player.name, bot=player.bot),
        token=token,
        now_ms=arena.clock.now(),
        features=sorted(arena.features),
        public_url=arena.settings.public_url,
    )


async def ping(arena: Arena, session: Session, request: Ping) -> Pong:
    return Pong(now_ms=arena.clock.now())
