"""A connected player's password, recovery code and tokens."""

from freecell_protocol.errors import Conflict, Forbidden, Unauthorized
from freecell_protocol.players import (
    ChangePassword,
    Claim,
    RecoveryCode,
    RenewRecoveryCode,
    SignOut,
)
from freecell_protocol.session import Ok
from freecell_server.accounts.devices import Device
from freecell_server.accounts.known_devices import remember_device
from freecell_server.accounts.passwords import Passwords
from freecell_server.accounts.renaming import allow_rename, rename
from freecell_server.arena import Arena
from freecell_server.players import codes
from freecell_server.players.directory import JUST_CHANGED, Change
from freecell_server.players.names import clean_name
from freecell_server.players.record import PlayerRecord
from freecell_server.store.keys.tags import MINUTE_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

_TOO_MANY = Phrase("password.too_many_tries", "Too many attempts. Try again in a few minutes")
_SIGNED_OUT = Phrase("account.signed_out", "You have been signed out")
_HAS_PASSWORD = Phrase("account.has_password", "This account already has a password")
_NO_PASSWORD = Phrase("account.no_password", "A guest has no password yet")
_WRONG_PASSWORD = Phrase("password.wrong", "That is not your password")

#: First passwords and recoveries, by address.
CLAIMS = Allowance("claims", 500, 15 * MINUTE_MS, _TOO_MANY())
TRIES_BY_PLAYER = Allowance("tries-by-player", 10, 15 * MINUTE_MS, _TOO_MANY())

NO_LINK = {"link": "", "link_expires_ms": ""}


async def own_record(arena: Arena, session: Session) -> PlayerRecord:
    """Asks Redis, since news of a sign-out may still be on its way to this connection."""
    record = await arena.players.token_holder(session.player.id, Device.of(session).token_digest)
    if record is None:
        raise Unauthorized(_SIGNED_OUT())
    return record


async def apply(arena: Arena, player_id: str, change: Change) -> None:
    if not await arena.players.change(player_id, change):
        raise Conflict(JUST_CHANGED())


async def claim(
    arena: Arena, passwords: Passwords, session: Session, request: Claim
) -> RecoveryCode:
    record = await own_record(arena, session)
    if record.password:
        raise Conflict(_HAS_PASSWORD())
    await arena.allowances.spend(CLAIMS, session.address)
    name = record.name if request.name in (None, record.name) else clean_name(request.name or "")
    code = codes.new_recovery_code()
    fields = {
        "password": await passwords.hash(request.password, name),
        "recovery": codes.recovery_digest(code),
    }
    change = Change(expect={"password": "", "merging": ""}, fields=fields)
    if name == record.name:
        await apply(arena, record.id, change)
    else:
        await allow_rename(arena, record)
        await rename(arena, record.id, name, along=change)
    await remember_device(arena, record.id, request.device)
    return RecoveryCode(recovery_code=code)


async def change_password(
    arena: Arena, passwords: Passwords, session: Session, request: ChangePassword
) -> Ok:
    record = await confirmed(arena, passwords, session, request.password)
    change = Change(
        expect={"password": record.password},
        fields={"password": await passwords.hash(request.new_password, record.name), **NO_LINK},
        end_tokens=True,
        keep_token=Device.of(session).token_digest,
    )
    await apply(arena, record.id, change)
    return Ok()


async def renew_recovery_code(
    arena: Arena, passwords: Passwords, session: Session, request: RenewRecoveryCode
) -> RecoveryCode:
    record = await confirmed(arena, passwords, session, request.password)
    return RecoveryCode(recovery_code=await replace_recovery_code(arena, record))


async def replace_recovery_code(arena: Arena, record: PlayerRecord) -> str:
    code = codes.new_recovery_code()
    fields = {"recovery": codes.recovery_digest(code)}
    await apply(arena, record.id, Change(expect={"password": record.password}, fields=fields))
    return code


async def sign_out(arena: Arena, session: Session, request: SignOut) -> Ok:
    device = Device.of(session)
    change = {
        "this": Change(end_token=device.token_digest),
        "others": Change(fields=NO_LINK, end_tokens=True, keep_token=device.token_digest),
        "all": Change(fields=NO_LINK, end_tokens=True),
    }[request.devices]
    with device.changing():
        record = await own_record(arena, session)
        await remember_device(arena, record.id, request.device)
        await apply(arena, record.id, change)
    return Ok()


async def confirmed(
    arena: Arena, passwords: Passwords, session: Session, password: str
) -> PlayerRecord:
    """The connection's player, once they have shown their password."""
    record = await own_record(arena, session)
    await confirm(arena, passwords, record, password)
    return record


async def confirm(arena: Arena, passwords: Passwords, record: PlayerRecord, password: str) -> None:
    if not record.password:
        raise Forbidden(_NO_PASSWORD())
    await arena.allowances.spend(TRIES_BY_PLAYER, record.id)
    if not await passwords.matches(password, record.password):
        raise Unauthorized(_WRONG_PASSWORD())
