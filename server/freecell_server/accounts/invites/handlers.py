"""Making and withdrawing invite links."""

from functools import partial

from freecell_protocol.errors import Forbidden
from freecell_protocol.players import CheckInvite, CreateInvite, Invite, RevokeInvites
from freecell_protocol.session import Ok
from freecell_server.access.members import remove_member
from freecell_server.accounts.invites.admitting import check_invite, require_member
from freecell_server.accounts.invites.invitations import create_invite, revoke_invites
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import DAY_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

_TOO_MANY = Phrase("invite.too_many", "You have made many invite links today")
_OPEN_TO_ALL = Phrase("invite.open_server", "This server is open to all, so nobody needs an invite")

INVITES = Allowance("invites", 100, DAY_MS, _TOO_MANY())


def install(arena: Arena) -> None:
    arena.requests.on(CreateInvite, partial(create, arena))
    arena.requests.on(CheckInvite, partial(check, arena), before_hello=True)
    arena.requests.on(RevokeInvites, partial(revoke, arena))
    arena.hooks.player_erased.append(partial(erase, arena))
    arena.routes.guards.append(partial(require_member, arena))


async def create(arena: Arena, session: Session, request: CreateInvite) -> Invite:
    if not arena.settings.invite_only:
        raise Forbidden(_OPEN_TO_ALL())
    await arena.allowances.spend(INVITES, session.player.id)
    return await create_invite(arena.store, arena.clock.now(), request.uses, session.player.id)


async def check(arena: Arena, session: Session, request: CheckInvite) -> Ok:
    await check_invite(arena, request.code)
    return Ok()


async def revoke(arena: Arena, session: Session, request: RevokeInvites) -> Ok:
    await revoke_invites(arena.store, session.player.id)
    return Ok()


async def erase(arena: Arena, player: Player) -> None:
    await revoke_invites(arena.store, player.id)
    await remove_member(arena.store, player.id)
