"""The requests and jobs of accounts."""

from dataclasses import replace
from functools import partial

import segno

from freecell_protocol import players as protocol
from freecell_protocol.errors import Conflict, Unauthorized
from freecell_protocol.session import Ok
from freecell_server.accounts import (
    credentials,
    download,
    erasing,
    merging,
    moderation,
    renaming,
    signing_in,
)
from freecell_server.accounts.devices import Device, account_of
from freecell_server.accounts.known_devices import forget_devices
from freecell_server.accounts.own_games import SETTLE_ALL_JOB, settle_next_page
from freecell_server.accounts.passwords import Passwords, with_passwords
from freecell_server.arena import Arena
from freecell_server.players.directory import IDLE_JOB, JUST_CHANGED, Change
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

_TOO_MANY_CODES = Phrase("qr.too_many", "Too many QR codes from this address. Try again later")
_PASSWORD_NEEDED = Phrase("account.password_needed", "Give your password to delete the account")

QR_CODES = Allowance("qr", 600, HOUR_MS, _TOO_MANY_CODES())


def install(arena: Arena) -> None:
    on = arena.requests.on
    on(protocol.GetAccount, partial(get_account, arena))
    on(protocol.Rename, partial(rename, arena))
    on(protocol.ChooseLanguage, partial(choose_language, arena))
    on(protocol.Claim, with_passwords(arena, credentials.claim))
    on(protocol.ChangePassword, with_passwords(arena, credentials.change_password))
    on(protocol.RenewRecoveryCode, with_passwords(arena, credentials.renew_recovery_code))
    on(protocol.SignOut, partial(credentials.sign_out, arena))
    on(protocol.SignIn, partial(signing_in.sign_in, arena), before_hello=True)
    on(protocol.Recover, with_passwords(arena, signing_in.recover), before_hello=True)
    on(protocol.CreateLink, partial(signing_in.create_link, arena))
    on(protocol.GetLink, partial(signing_in.get_link, arena), before_hello=True)
    on(protocol.UseLink, partial(signing_in.use_link, arena), before_hello=True)
    on(protocol.GetExport, partial(download.export, arena))
    on(protocol.DeleteAccount, with_passwords(arena, delete_account))
    on(protocol.GetQrCode, partial(get_qr_code, arena))
    arena.hooks.player_merged.append(partial(carry_language, arena))
    arena.hooks.player_erased.append(partial(forget_devices, arena))
    arena.jobs.on_bulk(SETTLE_ALL_JOB, partial(settle_next_page, arena))
    arena.jobs.on_bulk(erasing.ERASE_GAMES_JOB, partial(erasing.erase_games, arena))
    arena.jobs.on(IDLE_JOB, partial(erasing.expire_if_idle, arena))
    arena.jobs.on(erasing.ERASE_JOB, partial(erasing.erase, arena))
    arena.jobs.on(merging.MERGE_JOB, partial(merging.finish_merge, arena))
    arena.jobs.on(moderation.BAN_JOB, partial(moderation.ban_changed, arena))
    arena.jobs.on(renaming.RELEASE_JOB, partial(renaming.release, arena))
    arena.jobs.on(renaming.RENAMED_JOB, partial(renaming.renamed, arena))


async def get_account(
    arena: Arena, session: Session, request: protocol.GetAccount
) -> protocol.Account:
    return await account_of(arena, await credentials.own_record(arena, session))


async def rename(arena: Arena, session: Session, request: protocol.Rename) -> protocol.Account:
    await renaming.allow_rename(arena, await credentials.own_record(arena, session))
    await renaming.rename(arena, session.player.id, request.name)
    record = await credentials.own_record(arena, session)
    session.identity = record.player
    return await account_of(arena, record)


async def choose_language(
    arena: Arena, session: Session, request: protocol.ChooseLanguage
) -> protocol.Account:
    record, language = await credentials.own_record(arena, session), request.language or ""
    if language != record.language:
        await credentials.apply(arena, record.id, Change(fields={"language": language}))
        record = replace(record, language=language)
    session.identity = record.player
    return await account_of(arena, record)


async def carry_language(arena: Arena, guest: Player, account: Player) -> None:
    if guest.language:
        choice = Change(expect={"language": ""}, fields={"language": guest.language})
        await arena.players.change(account.id, choice)


async def delete_account(
    arena: Arena, passwords: Passwords, session: Session, request: protocol.DeleteAccount
) -> Ok:
    record = await credentials.own_record(arena, session)
    if record.password:
        if request.password is None:
            raise Unauthorized(_PASSWORD_NEEDED())
        record = await credentials.confirmed(arena, passwords, session, request.password)
    with Device.of(session).changing():
        if not await erasing.delete_player(arena, record.id, record.password):
            raise Conflict(JUST_CHANGED())
    arena.jobs.wake(record.id[0])
    return Ok()


async def get_qr_code(
    arena: Arena, session: Session, request: protocol.GetQrCode
) -> protocol.QrCode:
    await arena.allowances.spend(QR_CODES, session.address)
    # Any of the eight masks is valid, and choosing the best takes nine tenths of the time.
    symbol = segno.make_qr(request.text, mask=2)
    return protocol.QrCode(rows=["".join(map(str, row)) for row in symbol.matrix])
