"""Getting a token: with a password, a recovery code or a link."""

from contextlib import nullcontext
from dataclasses import replace
from hmac import compare_digest

from freecell_protocol.errors import NotFound, Unauthorized
from freecell_protocol.players import (
    CreateLink,
    GetLink,
    Recover,
    SignedIn,
    SignIn,
    SigningIn,
    SignInLink,
    UseLink,
)
from freecell_server.accounts.credentials import CLAIMS, NO_LINK, apply, own_record
from freecell_server.accounts.devices import Device
from freecell_server.accounts.known_devices import known_device, remember_device
from freecell_server.accounts.merge_warning import refuse_costly_merge
from freecell_server.accounts.merging import guest_to_merge, merge
from freecell_server.accounts.passwords import Passwords, hashing_for
from freecell_server.arena import Arena
from freecell_server.players import codes
from freecell_server.players.directory import Change
from freecell_server.players.player import info_of
from freecell_server.players.record import PlayerRecord
from freecell_server.store.keys.players import LINK_LIFETIME_MS
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

_TOO_MANY_TRIES = Phrase(
    "sign_in.too_many_tries",
    "Too many attempts. Try again later, or use a link from another device",
)
_TOO_MANY_LINKS = Phrase("link.too_many", "You have made many links. Try again later")
_WRONG_PASSWORD = Phrase("sign_in.wrong_password", "That name and password do not match")
_WRONG_CODE = Phrase("sign_in.wrong_code", "That name and recovery code do not match")
_SPENT_LINK = Phrase(
    "link.spent", "This link has been used or has expired. Make a new one on your other device"
)

#: A device that the account knows spends this allowance alone, and all others the next three.
TRIES_BY_DEVICE = Allowance("tries-by-device", 10, 15 * MINUTE_MS, _TOO_MANY_TRIES())
TRIES_BY_ADDRESS = Allowance("tries-by-address", 500, 15 * MINUTE_MS, _TOO_MANY_TRIES())
TRIES_BY_NAME_AND_ADDRESS = Allowance(
    "tries-by-name-and-address", 10, 15 * MINUTE_MS, _TOO_MANY_TRIES()
)
TRIES_BY_NAME = Allowance("tries-by-name", 100, HOUR_MS, _TOO_MANY_TRIES())
LINKS = Allowance("links", 60, HOUR_MS, _TOO_MANY_LINKS())


async def sign_in(arena: Arena, session: Session, request: SignIn) -> SignedIn:
    """Names are public, so there is nothing to hide by taking as long for an unknown one."""
    record = await _named(arena, request.name)
    if not record.password:
        raise Unauthorized(_WRONG_PASSWORD())
    if session.identity and session.identity.id == record.id:
        device: str | None = Device.of(session).token_digest
    else:
        device = await known_device(arena, record.id, request.device)
    with hashing_for(arena, device or session.address) as passwords:
        if device:
            await arena.allowances.spend(TRIES_BY_DEVICE, device)
        else:
            await arena.allowances.spend(TRIES_BY_ADDRESS, session.address)
            await arena.allowances.spend(
                TRIES_BY_NAME_AND_ADDRESS, f"{record.id}:{session.address}"
            )
            await arena.allowances.spend(TRIES_BY_NAME, record.id)
        if not await passwords.matches(request.password, record.password):
            raise Unauthorized(_WRONG_PASSWORD())
    return await _issue_token(
        arena, session, request, record, Change(expect={"password": record.password})
    )


async def recover(
    arena: Arena, passwords: Passwords, session: Session, request: Recover
) -> SignedIn:
    """The code cannot be guessed, so wrong ones are not counted, and shut nobody out."""
    record = await _named(arena, request.name)
    if not compare_digest(record.recovery, codes.recovery_digest(request.recovery_code)):
        raise Unauthorized(_WRONG_CODE())
    await arena.allowances.spend(CLAIMS, session.address)
    code = codes.new_recovery_code()
    fields = {
        "password": await passwords.hash(request.new_password, record.name),
        "recovery": codes.recovery_digest(code),
    }
    change = Change(expect={"recovery": record.recovery}, fields=fields | NO_LINK, end_tokens=True)
    signed_in = await _issue_token(arena, session, request, record, change)
    return signed_in.model_copy(update={"recovery_code": code})


async def create_link(arena: Arena, session: Session, request: CreateLink) -> SignInLink:
    await arena.allowances.spend(LINKS, session.player.id)
    return await make_link(arena, await own_record(arena, session), LINK_LIFETIME_MS)


async def make_link(arena: Arena, record: PlayerRecord, lifetime_ms: int) -> SignInLink:
    code, expires_ms = codes.new_link_code(record.id), arena.clock.now() + lifetime_ms
    fields = {"link": codes.digest(code), "link_expires_ms": str(expires_ms)}
    await apply(arena, record.id, Change(fields=fields))
    return SignInLink(code=code, player=info_of(record.player), expires_ms=expires_ms)


async def get_link(arena: Arena, session: Session, request: GetLink) -> SignInLink:
    record = await _linked(arena, request.code)
    expires_ms = int(record.link_expires_ms)
    return SignInLink(code=request.code, player=info_of(record.player), expires_ms=expires_ms)


async def use_link(arena: Arena, session: Session, request: UseLink) -> SignedIn:
    record = await _linked(arena, request.code)
    return await _issue_token(
        arena, session, request, record, Change(expect={"link": record.link}, fields=NO_LINK)
    )


async def _named(arena: Arena, name: str) -> PlayerRecord:
    player = await arena.players.named(name)
    return await arena.players.record(player.id if player else "")


async def _linked(arena: Arena, code: str) -> PlayerRecord:
    record = await arena.players.record(codes.holder_of(code))
    is_theirs = record.is_present and compare_digest(record.link, codes.digest(code))
    if not is_theirs or arena.clock.now() >= int(record.link_expires_ms):
        raise NotFound(_SPENT_LINK())
    return record


async def _issue_token(
    arena: Arena, session: Session, request: SigningIn, account: PlayerRecord, change: Change
) -> SignedIn:
    """Issue a token in one step with `change`, and bring the connection's guest along."""
    token = codes.new_token(account.id)
    with Device.of(session).changing() if session.identity else nullcontext():
        guest = None if request.merge == "no" else await guest_to_merge(arena, session, account)
        if guest and request.merge == "ask":
            await refuse_costly_merge(arena, guest.player, account.player)
        await apply(arena, account.id, replace(change, add_token=codes.digest(token)))
        await remember_device(arena, account.id, request.device)
        if guest:
            await merge(arena, guest, account.id)
    return SignedIn(player=info_of(account.player), token=token, recovery_code=None)
