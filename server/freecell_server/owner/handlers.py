"""The `owner.` and `admin.` requests. The latter are registered through one check of who asks."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from freecell_protocol import owner as protocol
from freecell_protocol.base import Message, Request
from freecell_protocol.session import Ok
from freecell_server.access.site import change_site, site_facts
from freecell_server.accounts.credentials import own_record
from freecell_server.accounts.passwords import with_passwords
from freecell_server.arena import Arena
from freecell_server.fair_play import rulings
from freecell_server.owner import backup, claiming, health, use
from freecell_server.owner.live_settings import LiveSettings
from freecell_server.players.player import Player
from freecell_server.transport.session import Session

_Request = TypeVar("_Request", bound=Request[Any])
_Answer = Callable[[Arena, Player, _Request], Awaitable[Message]]


def install(arena: Arena) -> None:
    def on(kind: type[_Request], answer: _Answer[_Request]) -> None:
        arena.requests.on(kind, partial(_for_owners, answer, arena))

    on(protocol.GetSettings, get_settings)
    on(protocol.ChangeSettings, change_settings)
    on(protocol.GetUse, get_use)
    on(protocol.GetHealth, get_health)
    on(protocol.GetStaff, get_staff)
    on(protocol.AddModerator, add_moderator)
    on(protocol.RemoveModerator, remove_moderator)
    on(protocol.RevokeAllInvites, revoke_invites)
    arena.requests.on(
        protocol.CheckOwnerLink, partial(claiming.check_link, arena), before_hello=True
    )
    arena.requests.on(
        protocol.ClaimServer, with_passwords(arena, claiming.claim_server), before_hello=True
    )
    arena.routes.post["/admin/backup"] = partial(backup.download, arena)
    arena.jobs.on(health.HEALTH_JOB, partial(health.tell_owners, arena))
    arena.hooks.starting.append(partial(health.start, arena))
    arena.hooks.game_started.append(partial(use.count_game, arena))
    arena.hooks.puzzle_started.append(partial(use.count_puzzle, arena))
    arena.hooks.player_erased.append(partial(use.forget, arena))


async def _for_owners(
    answer: _Answer[_Request], arena: Arena, session: Session, request: _Request
) -> Message:
    """Asks Redis each time, so that a sign-out or a removal takes effect at once."""
    session.identity = (await own_record(arena, session)).player
    claiming.require_owner(session.player)
    return await answer(arena, session.player, request)


async def get_settings(arena: Arena, owner: Player, request: object) -> protocol.SiteSettings:
    return protocol.SiteSettings(
        site=site_facts(arena),
        fixed=sorted(arena.part(LiveSettings).fixed),
        day_ends_ms=arena.calendar.ends_ms(arena.today()),
    )


async def change_settings(
    arena: Arena, owner: Player, request: protocol.ChangeSettings
) -> protocol.SiteSettings:
    await arena.part(LiveSettings).change(request)
    return await get_settings(arena, owner, request)


async def get_use(arena: Arena, owner: Player, request: protocol.GetUse) -> protocol.Use:
    return await use.read_use(arena, request.days)


async def get_health(arena: Arena, owner: Player, request: protocol.GetHealth) -> protocol.Health:
    return await health.read_health(arena)


async def get_staff(arena: Arena, owner: Player, request: object) -> protocol.Staff:
    return protocol.Staff(
        moderators=[
            protocol.StaffMember(player=one.id, name=one.name, owner=one.owner)
            for one in await rulings.moderators(arena)
        ]
    )


async def add_moderator(
    arena: Arena, owner: Player, request: protocol.AddModerator
) -> protocol.Staff:
    await rulings.appoint(arena, request.player, owner)
    return await get_staff(arena, owner, request)


async def remove_moderator(
    arena: Arena, owner: Player, request: protocol.RemoveModerator
) -> protocol.Staff:
    await rulings.stand_down(arena, request.player, owner)
    return await get_staff(arena, owner, request)


async def revoke_invites(arena: Arena, owner: Player, request: protocol.RevokeAllInvites) -> Ok:
    await change_site(arena, lambda site: site.but(invites_from_ms=arena.clock.now() + 1))
    return Ok()
