"""Who is admitted to an invite-only server, by socket or by HTTP."""

from freecell_protocol.errors import Forbidden, Unauthorized
from freecell_server.access.members import add_member, is_member
from freecell_server.access.site import stored_site
from freecell_server.accounts.invites.invitations import use_invite
from freecell_server.accounts.own_games import has_results
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.store.keys.players import INVITE_LIFETIME_MS
from freecell_server.transport.http import HttpRequest
from freecell_words import Phrase

_TOKEN_NEEDED = Phrase(
    "invite.token_needed", "This server is invite-only. Send `Authorization: Bearer TOKEN`"
)
_INVITE_NEEDED = Phrase(
    "invite.needed", "This server is invite-only. Ask a member for an invite link"
)
_DEAD_INVITE = Phrase(
    "invite.spent", "This invite link has expired or is used up. Ask a member for a new one"
)

_BANNED = Phrase("invite.banned", "You are banned from this server.")
_BANNED_FOR = Phrase("invite.banned_for", "You are banned from this server. {reason}")


async def check_invite(arena: Arena, code: str | None) -> None:
    """Refuse a newcomer before a guest is made for them."""
    if arena.settings.invite_only:
        await _use(arena, code)


async def admit(arena: Arena, player: Player, code: str | None) -> None:
    """Let a member pass, make one with an invite, or raise `Forbidden`."""
    if await is_member(arena.store, arena.settings, player):
        return
    if player.banned:
        reason = (await arena.players.record(player.id)).ban_reason
        raise Forbidden(_BANNED_FOR(reason=reason) if reason else _BANNED())
    if not await _needs_no_invite(arena, player):
        await _use(arena, code, player.id)
    await add_member(arena.store, player.id, arena.clock.now())
    for joined in arena.hooks.member_joined:
        arena.tasks.spawn(joined(player))


async def require_member(arena: Arena, request: HttpRequest) -> None:
    """A stranger may read who runs the server before they join."""
    if not arena.settings.invite_only or request.path == "/api/site":
        return
    if request.bearer_token is None:
        raise Unauthorized(_TOKEN_NEEDED())
    await admit(arena, await arena.players.authenticate(request.bearer_token), None)


async def _needs_no_invite(arena: Arena, player: Player) -> bool:
    """Staff, and players whom the owner kept when they made the server private."""
    if player.moderator:
        return True
    created_ms = int((await arena.players.record(player.id)).created_ms or 0)
    came_before = created_ms < (await stored_site(arena.store)).admits_before_ms
    return came_before and await has_results(arena, player)


async def _use(arena: Arena, code: str | None, player_id: str | None = None) -> None:
    if code is None:
        raise Forbidden(_INVITE_NEEDED())
    # All invites have one lifetime, so checking at this later time also refuses the withdrawn ones.
    as_of_ms = max(
        arena.clock.now(), (await stored_site(arena.store)).invites_from_ms + INVITE_LIFETIME_MS - 1
    )
    if not await use_invite(arena.store, code, as_of_ms, player_id):
        raise Forbidden(_DEAD_INVITE())
