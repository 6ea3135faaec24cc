"""Web push: inbox items and a daily reminder, sent to a browser that has the site closed."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from freecell_protocol.base import Message, Request
from freecell_protocol.fields import SiteAddress
from freecell_protocol.session import Ok
from freecell_words import Language

PushKind: TypeAlias = Literal["duels", "tournaments", "friends", "clubs", "medals", "rulings"]

_Base64 = Annotated[str, Field(max_length=100, pattern=r"^[A-Za-z0-9_-]+=*$", repr=False)]


class PushSettings(Message):
    """What a player has chosen to be pushed, on all their devices."""

    type: Literal["push"] = "push"
    #: The `applicationServerKey` to subscribe with. Null on a server that sends no pushes.
    key: str | None
    #: Whether the device that asks has a subscription.
    subscribed: bool
    kinds: list[str]
    #: When a day without a game brings a reminder. A week of unanswered ones turns it off.
    reminder_hour: int | None


class GetPushSettings(Request[PushSettings]):
    """Ask for the server's key and one's choices."""

    type: Literal["push"] = "push"


class SubscribePush(Request[Ok]):
    """Have pushes sent to a browser's subscription, until this device signs out."""

    type: Literal["push.subscribe"] = "push.subscribe"
    endpoint: Annotated[str, Field(max_length=2000, repr=False)]
    p256dh: _Base64
    auth: _Base64
    #: By default the account's, or else English.
    language: Language | None = None
    #: The site's address, by which a push service knows a server that has no public one.
    site: SiteAddress | None = None


class UnsubscribePush(Request[Ok]):
    """End this device's subscription."""

    type: Literal["push.unsubscribe"] = "push.unsubscribe"


class ChoosePushKinds(Request[PushSettings]):
    """Choose what is pushed. At first, everything is."""

    type: Literal["push.choose"] = "push.choose"
    kinds: Annotated[list[PushKind], Field(max_length=10)]


class SetReminder(Request[PushSettings]):
    """Ask for a reminder at an hour of each day without a game, or with null for none."""

    type: Literal["push.remind"] = "push.remind"
    hour: Annotated[int, Field(ge=0, le=23)] | None
    #: An IANA name. By default, the zone of the server's days.
    zone: Annotated[str, Field(max_length=64)] | None = None
