"""The `hello` and `ping` requests."""

from functools import partial

from freecell_protocol.errors import BadRequest
from freecell_protocol.session import Hello, Ping, Pong, Welcome
from freecell_server.accounts.devices import Devices
from freecell_server.accounts.erasing import delete_player
from freecell_server.accounts.invites.admitting import admit, check_invite
from freecell_server.arena import Arena
from freecell_server.players import codes
from freecell_server.players.directory import ANNOUNCE_JOB
from freecell_server.players.player import Player, info_of
from freecell_server.store.format import store_id
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

_TOO_MANY = Phrase("guest.too_many", "Too many new players from this address")
_SAID_ALREADY = Phrase("connection.hello_again", "This connection has already said `hello`")

NEW_GUESTS = Allowance("guests", 600, HOUR_MS, _TOO_MANY())


def install(arena: Arena) -> None:
    devices = Devices(arena)
    arena.hooks.starting.append(devices.start)
    arena.hooks.site_changed.append(devices.site_changed)
    arena.jobs.on(ANNOUNCE_JOB, devices.announce)
    arena.requests.on(Hello, partial(hello, arena, devices), before_hello=True)
    arena.requests.on(Ping, partial(ping, arena), before_hello=True)


async def hello(arena: Arena, devices: Devices, session: Session, request: Hello) -> Welcome:
    if session.identity:
        raise BadRequest(_SAID_ALREADY())
    # Redis may have come back with other data, and a refused client pings for the store's id.
    arena.store_id = await store_id(arena.store)
    announcement_count = devices.announcement_count
    if request.token is None:
        player = await _new_guest(arena, session, request)
        token = await arena.players.first_token(player)
    else:
        player, token = await arena.players.authenticate(request.token), request.token
        await admit(arena, player, request.invite)
    ban_reason = (await arena.players.record(player.id)).ban_reason if player.banned else ""
    session.identity = player
    device = devices.add(session, codes.digest(token))
    if (
        devices.announcement_count != announcement_count
    ):  # one that came meanwhile may concern this player
        devices.recheck([device])
    for greeted in arena.hooks.greeted:
        greeted(session)
    return Welcome(
        player=info_of(player),
        token=token,
        store=arena.store_id,
        now_ms=arena.clock.now(),
        features=sorted(arena.features) + ["invite_only"] * arena.settings.invite_only,
        public_url=arena.settings.public_url,
        announcement=arena.settings.announcement,
        moderator=player.moderator,
        owner=player.owner,
        banned=player.banned,
        ban_reason=ban_reason,
        language=player.language,
    )


async def ping(arena: Arena, session: Session, request: Ping) -> Pong:
    return Pong(now_ms=arena.clock.now(), store=arena.store_id)


async def _new_guest(arena: Arena, session: Session, request: Hello) -> Player:
    await check_invite(arena, request.invite)
    await arena.allowances.spend(NEW_GUESTS, session.address)
    guest = await arena.players.create_guest(request.name, bot=request.bot)
    try:
        await admit(arena, guest, request.invite)
    except Exception:  # another took the invite's last place meanwhile
        await delete_player(arena, guest.id)
        raise
    return guest
