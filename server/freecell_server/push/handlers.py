"""Requests, jobs and hooks."""

from functools import partial
from typing import get_args

from freecell_protocol import push as protocol
from freecell_protocol.errors import BadRequest
from freecell_protocol.push import PushKind, PushSettings
from freecell_protocol.session import Ok
from freecell_server.accounts.devices import Device
from freecell_server.arena import Arena
from freecell_server.players.codes import digest
from freecell_server.players.player import Player
from freecell_server.push import delivery, encryption, rules, storage
from freecell_server.push.reminding import REMIND_JOB, remind
from freecell_server.push.rules import Recipient, Reminder, Subscription
from freecell_server.runtime.zones import checked_zone
from freecell_server.social.outbox import outboxes
from freecell_server.social.outbox.addresses import is_listed, read_address
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

UNLISTED = Phrase("push.unlisted", "This server sends no pushes to that browser's push service")
BAD_KEYS = Phrase("push.bad_keys", "`p256dh` and `auth` are not a push subscription's keys")
MANY_CHANGES = Phrase(
    "push.many_changes", "You have changed your notifications often. Wait a while"
)
BLOCKED = Phrase(
    "push.blocked",
    "A push service cannot be reached. Check that this server may connect to FREECELL_PUSH_HOSTS",
)

CHANGES = Allowance("push-changes", 120, HOUR_MS, MANY_CHANGES())


def install(arena: Arena) -> None:
    arena.requests.on(protocol.GetPushSettings, lambda session, _: settings_of(arena, session))
    arena.requests.on(protocol.SubscribePush, partial(subscribe, arena))
    arena.requests.on(protocol.UnsubscribePush, partial(unsubscribe, arena))
    arena.requests.on(protocol.ChoosePushKinds, partial(choose, arena))
    arena.requests.on(protocol.SetReminder, partial(set_reminder, arena))
    carrier = outboxes.Carrier(partial(delivery.prepare, arena), "pushes", BLOCKED())
    arena.jobs.on(delivery.SEND_JOB, partial(outboxes.send_next, arena, carrier))
    arena.jobs.on(REMIND_JOB, partial(remind, arena))
    arena.hooks.starting.append(
        lambda: arena.players.on_announcement(partial(_player_changed, arena))
    )
    arena.hooks.inbox_posted.append(partial(delivery.push_item, arena))
    arena.hooks.player_merged.append(partial(carry_over, arena))
    arena.hooks.player_erased.append(lambda player: storage.erase(arena, player.id))
    arena.hooks.exports["notifications"] = partial(export, arena)


async def settings_of(arena: Arena, session: Session) -> PushSettings:
    recipient = await storage.find(arena, session.player.id)
    return PushSettings(
        key=(await encryption.signer(arena.store)).public_key
        if arena.settings.push_hosts
        else None,
        subscribed=any(
            one.token_digest == Device.of(session).token_digest for one in recipient.subscriptions
        ),
        kinds=[kind for kind in get_args(PushKind) if kind not in recipient.muted],
        reminder_hour=recipient.reminder.hour if recipient.reminder else None,
    )


async def subscribe(arena: Arena, session: Session, request: protocol.SubscribePush) -> Ok:
    player, address = session.player, read_address(request.endpoint)
    if address is None or not is_listed(address, arena.settings.push_hosts):
        raise BadRequest(UNLISTED())
    if not encryption.are_keys(request.p256dh, request.auth):
        raise BadRequest(BAD_KEYS())
    new = Subscription(
        **request.model_dump(exclude={"type"}),
        id=f"{player.id}:{digest(request.endpoint)[:16]}",
        token_digest=Device.of(session).token_digest,
    )
    if new not in (await storage.find(arena, player.id)).subscriptions:
        await arena.allowances.spend(CHANGES, player.id)
        await storage.change(arena, player.id, partial(rules.with_subscription, new=new))
    await outboxes.open_outbox(arena, new.id)
    await arena.jobs.schedule(REMIND_JOB, player.id)
    return Ok()


async def unsubscribe(arena: Arena, session: Session, request: protocol.UnsubscribePush) -> Ok:
    def without_this_device(recipient: Recipient) -> Recipient:
        own = [
            one.id
            for one in recipient.subscriptions
            if one.token_digest == Device.of(session).token_digest
        ]
        return rules.without(recipient, own)

    await storage.change(arena, session.player.id, without_this_device)
    return Ok()


async def choose(arena: Arena, session: Session, request: protocol.ChoosePushKinds) -> PushSettings:
    await arena.allowances.spend(CHANGES, session.player.id)
    muted = tuple(kind for kind in get_args(PushKind) if kind not in request.kinds)
    await storage.change(arena, session.player.id, lambda one: one.but(muted=muted))
    return await settings_of(arena, session)


async def set_reminder(
    arena: Arena, session: Session, request: protocol.SetReminder
) -> PushSettings:
    zone, hour = checked_zone(request.zone or arena.calendar.zone.key), request.hour
    await arena.allowances.spend(CHANGES, session.player.id)
    reminder = None
    if hour is not None:
        reminder = Reminder(
            hour=hour, zone=zone, due_ms=rules.next_hour_ms(hour, zone, arena.clock.now())
        )
    await storage.change(arena, session.player.id, lambda one: one.but(reminder=reminder))
    await arena.jobs.schedule(REMIND_JOB, session.player.id)
    return await settings_of(arena, session)


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    """The guest's choices hold where the account has made none. Its subscriptions end."""
    brought = await storage.find(arena, guest.id)

    def merged(own: Recipient) -> Recipient:
        return own.but(muted=own.muted or brought.muted, reminder=own.reminder or brought.reminder)

    await storage.change(arena, account.id, merged)
    await arena.jobs.schedule(REMIND_JOB, account.id)


async def export(arena: Arena, player: Player) -> dict[str, object]:
    """An endpoint is a secret, so only its host is told."""
    recipient = await storage.find(arena, player.id)
    addresses = (read_address(one.endpoint) for one in recipient.subscriptions)
    return {
        "push_services": [address.host for address in addresses if address],
        "turned_off": [*recipient.muted],
        "reminder": recipient.reminder and recipient.reminder.model_dump(include={"hour", "zone"}),
    }


def _player_changed(arena: Arena, player_id: bytes | None) -> None:
    """A sign-out ends its subscription. Should this news be missed, each push checks too."""
    if player_id:
        arena.tasks.spawn(storage.end_signed_out(arena, player_id.decode()))
