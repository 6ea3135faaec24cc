"""Who is pushed what, and how often. No I/O."""

from collections.abc import Collection
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import ConfigDict, Field

from freecell_protocol.push import PushKind
from freecell_server.store.keys.tags import DAY_MS
from freecell_server.store.model import StoredModel
from freecell_words import Language

MOST_SUBSCRIPTIONS = 10
#: Pushes of the `UNCOUNTED` kinds come on top of these.
MOST_A_DAY = 5
UNCOUNTED: frozenset[PushKind] = frozenset({"duels", "tournaments"})
MOST_UNANSWERED = 7

#: For each kind of inbox item that is pushed, the setting that turns it on and off.
KINDS: dict[str, PushKind] = {
    "duel": "duels",
    "duel_result": "duels",
    "tournament": "tournaments",
    "friend_request": "friends",
    "challenge": "friends",
    "overtaken": "clubs",
    "title": "clubs",
    "medal": "medals",
    "ruling": "rulings",
    "problem": "rulings",
}


class Subscription(StoredModel):
    model_config = ConfigDict(hide_input_in_errors=True)

    #: Also its outbox's id: the player's id, a colon, and a hash of the endpoint.
    id: str
    endpoint: str = Field(repr=False)
    p256dh: str = Field(repr=False)
    auth: str = Field(repr=False)
    #: Of the device's token. The subscription ends when that is signed out.
    token_digest: str
    language: Language | None
    site: str | None


class Reminder(StoredModel):
    hour: int
    zone: str
    due_ms: int
    #: When the latest was sent, and how many have been since the player last came.
    sent_ms: int = 0
    unanswered: int = 0


class Recipient(StoredModel):
    subscriptions: tuple[Subscription, ...] = ()
    muted: tuple[PushKind, ...] = ()
    reminder: Reminder | None = None
    #: When each of the last day's counted pushes was sent, by its post's id.
    counted_ms: dict[str, int] = {}


def with_subscription(recipient: Recipient, new: Subscription) -> Recipient:
    others = without(recipient, [new.id]).subscriptions
    return recipient.but(subscriptions=(*others, new)[-MOST_SUBSCRIPTIONS:])


def without(recipient: Recipient, ids: Collection[str]) -> Recipient:
    kept = (one for one in recipient.subscriptions if one.id not in ids)
    return recipient.but(subscriptions=tuple(kept))


def counting(recipient: Recipient, post_id: str, now_ms: int) -> Recipient:
    """Count a push, once for all devices, if the last 24 hours leave room for it."""
    recent = {id_: ms for id_, ms in recipient.counted_ms.items() if now_ms - ms < DAY_MS}
    if len(recent) < MOST_A_DAY:
        recent.setdefault(post_id, now_ms)
    return recipient.but(counted_ms=recent)


def next_hour_ms(hour: int, zone: str, now_ms: int) -> int:
    today = datetime.fromtimestamp(now_ms / 1000, ZoneInfo(zone)).date()
    times = (
        datetime.combine(today + timedelta(days), time(hour), ZoneInfo(zone)) for days in (0, 1)
    )
    return next(ms for at in times if (ms := int(at.timestamp()) * 1000) > now_ms)


def after_reminder(
    reminder: Reminder, now_ms: int, *, visited_ms: int, sent: bool
) -> Reminder | None:
    """None once a week's reminders have brought the player back on no day."""
    unanswered = (0 if visited_ms > reminder.sent_ms else reminder.unanswered) + sent
    if unanswered > MOST_UNANSWERED:
        return None
    return reminder.but(
        due_ms=next_hour_ms(reminder.hour, reminder.zone, now_ms),
        sent_ms=now_ms if sent else reminder.sent_ms,
        unanswered=unanswered,
    )
