"""What the operator can do to a player. Each raises `NotFound` for one who is gone."""

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.players import SignInLink
from freecell_server.accounts.credentials import apply, replace_recovery_code
from freecell_server.accounts.invites.invitations import revoke_invites
from freecell_server.accounts.own_games import settle_all_again
from freecell_server.accounts.signing_in import make_link
from freecell_server.arena import Arena
from freecell_server.players.directory import NO_SUCH_PLAYER, Change
from freecell_server.players.record import PlayerRecord
from freecell_server.results.leaderboards.publishing import publish_player
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.store.keys.players import OPERATOR_LINK_LIFETIME_MS
from freecell_words import Phrase

_NEEDS_PASSWORD = Phrase(
    "moderator.needs_password",
    "A moderator needs a password. Ask them to set one on their account page",
)
_UNFIT = Phrase("moderator.bot_or_banned", "Neither a bot nor a banned player can be a moderator")
_NO_OWNER = Phrase("owner.not_one", "That player is not an owner")
_IS_OWNER = Phrase(
    "moderator.is_owner", "That player is an owner. Use `freecell admin remove-owner`"
)
_NO_MODERATOR = Phrase("moderator.not_one", "That player is not a moderator")
_NOTHING_TO_RECOVER = Phrase(
    "recovery.guest", "A guest has no password to recover. Give them a sign-in link"
)

BAN_JOB = "ban-changed"


async def ban(arena: Arena, player_id: str, reason: str = "") -> None:
    """The player is shown the reason."""
    await _set_ban(arena, player_id, {"banned": "1", "ban_reason": reason})


async def unban(arena: Arena, player_id: str) -> None:
    await _set_ban(arena, player_id, {"banned": "", "ban_reason": ""})


def check_fit(record: PlayerRecord) -> None:
    if record.bot or record.banned:
        raise Forbidden(_UNFIT())


async def appoint(arena: Arena, player_id: str, *, as_owner: bool = False) -> None:
    """Make a player a moderator. A password, once set, cannot be taken off again."""
    record = await _present(arena, player_id)
    if not record.password:
        raise Forbidden(_NEEDS_PASSWORD())
    check_fit(record)
    fields = {"moderator": "1", "owner": "1"} if as_owner else {"moderator": "1"}
    await apply(arena, player_id, Change(fields=fields))


async def stand_down(arena: Arena, player_id: str, *, as_owner: bool = False) -> None:
    """An owner who stands down is no moderator either."""
    record = await _present(arena, player_id)
    if as_owner and not record.owner:
        raise NotFound(_NO_OWNER())
    if record.owner and not as_owner:
        raise Forbidden(_IS_OWNER())
    if not record.moderator:
        raise NotFound(_NO_MODERATOR())
    await apply(arena, player_id, Change(fields={"moderator": "", "owner": ""}))


async def sign_in_link(arena: Arena, player_id: str) -> SignInLink:
    return await make_link(arena, await _present(arena, player_id), OPERATOR_LINK_LIFETIME_MS)


async def recovery_code(arena: Arena, player_id: str) -> str:
    """For a player who has lost both their password and their code."""
    record = await _present(arena, player_id)
    if not record.password:
        raise Forbidden(_NOTHING_TO_RECOVER())
    return await replace_recovery_code(arena, record)


async def ban_changed(arena: Arena, player_id: str) -> None:
    if player := await arena.players.get(player_id):
        if player.banned:
            await revoke_invites(arena.store, player.id)
        await publish_player(arena, player.id)
        for changed in arena.hooks.ban_changed:
            await changed(player)
        await settle_all_again(arena, player)


async def _set_ban(arena: Arena, player_id: str, fields: dict[str, str]) -> None:
    change = Change(fields=fields, jobs={job_name(BAN_JOB, player_id): 0})
    if not await arena.players.change(player_id, change):
        raise NotFound(NO_SUCH_PLAYER())
    await publish_player(arena, player_id)  # so that the boards are right when this returns


async def _present(arena: Arena, player_id: str) -> PlayerRecord:
    record = await arena.players.record(player_id)
    if not record.is_present:
        raise NotFound(NO_SUCH_PLAYER())
    return record
