"""Becoming an owner, by the link or by the operator's command."""

from freecell_protocol.errors import Forbidden
from freecell_protocol.owner import CheckOwnerLink, ClaimServer, ServerClaimed
from freecell_protocol.players import Claim
from freecell_protocol.session import Ok
from freecell_server.accounts import credentials
from freecell_server.accounts.known_devices import remember_device
from freecell_server.accounts.moderation import check_fit
from freecell_server.accounts.passwords import Passwords
from freecell_server.arena import Arena
from freecell_server.fair_play import rulings
from freecell_server.owner import link
from freecell_server.owner.health import KINDS, check_soon, withdraw_problems
from freecell_server.players import codes
from freecell_server.players.directory import Change
from freecell_server.players.player import Player, info_of
from freecell_server.transport.session import Session
from freecell_words import Phrase

_OWNERS_ONLY = Phrase("owner.owners_only", "This is for the site's owners")


def require_owner(player: Player) -> None:
    if not player.owner:
        raise Forbidden(_OWNERS_ONLY())


async def name_owner(arena: Arena, name_or_id: str) -> Player:
    player = await rulings.appoint(arena, name_or_id, as_owner=True)
    await link.end_link(arena.store)
    await check_soon(arena)
    return player


async def dismiss_owner(arena: Arena, name_or_id: str) -> Player:
    player = await rulings.stand_down(arena, name_or_id, as_owner=True)
    await withdraw_problems(arena, player.id, KINDS)
    return player


async def check_link(arena: Arena, session: Session, request: CheckOwnerLink) -> Ok:
    await link.check_link(arena.store, request.code, arena.clock.now())
    return Ok()


async def claim_server(
    arena: Arena, passwords: Passwords, session: Session, request: ClaimServer
) -> ServerClaimed:
    """The link is taken first, so that only one can use it, and put back after a refusal."""
    expires_ms = await link.take_link(arena.store, request.code, arena.clock.now())
    try:
        secure = _secure_player if session.identity else _sign_in_or_up
        claimed = await secure(arena, passwords, session, request)
        await name_owner(arena, claimed.player.id)
    except Exception:
        await link.put_link(arena.store, request.code, expires_ms)
        raise
    return claimed


async def _secure_player(
    arena: Arena, passwords: Passwords, session: Session, request: ClaimServer
) -> ServerClaimed:
    record, code = await credentials.own_record(arena, session), None
    check_fit(record)
    if record.password:
        await credentials.confirm(arena, passwords, record, request.password)
    else:
        claim = Claim(password=request.password, name=request.name, device=request.device)
        code = (await credentials.claim(arena, passwords, session, claim)).recovery_code
    player = await arena.players.require(record.id)
    return ServerClaimed(player=info_of(player), token=None, recovery_code=code)


async def _sign_in_or_up(
    arena: Arena, passwords: Passwords, session: Session, request: ClaimServer
) -> ServerClaimed:
    """On a private server the owner has not been let in yet, and so has said no `hello`."""
    known = await arena.players.named(request.name or "")
    if known and (record := await arena.players.record(known.id)).password:
        await credentials.confirm(arena, passwords, record, request.password)
        token = codes.new_token(known.id)
        await credentials.apply(arena, known.id, Change(add_token=codes.digest(token)))
        return ServerClaimed(player=info_of(known), token=token, recovery_code=None)
    password = await passwords.hash(request.password, request.name or "")
    player, code = (
        await arena.players.create_guest(request.name, bot=False),
        codes.new_recovery_code(),
    )
    fields = {"password": password, "recovery": codes.recovery_digest(code)}
    await credentials.apply(arena, player.id, Change(fields=fields))
    await remember_device(arena, player.id, request.device)
    token = await arena.players.first_token(player)
    return ServerClaimed(player=info_of(player), token=token, recovery_code=code)
