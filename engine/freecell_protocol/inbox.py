"""The inbox: word of what has happened to a player, and of what waits for them."""

from typing import Annotated, Literal

from pydantic import Field

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.session import Ok, PlayerInfo
from freecell_words import Text

MOST_ITEMS = 50


class InboxItem(Model):
    id: str
    #: duel, duel_result, friend_request, challenge, tournament, overtaken, title, medal, ruling or,
    #: for an owner, problem.
    kind: str
    #: What it is about, such as the id of the duel.
    subject: str
    #: A path on the site.
    link: str
    at_ms: int
    read: bool
    #: What it says, in English and for any language.
    message: str
    message_text: Text
    #: The other player whom it concerns.
    player: PlayerInfo | None
    #: When it goes by itself, which for a tournament that is about to start is the start.
    until_ms: int | None


class Inbox(Message):
    """A player's items, newest first."""

    type: Literal["inbox"] = "inbox"
    items: list[InboxItem]


class GetInbox(Request[Inbox]):
    """List one's inbox."""

    type: Literal["inbox"] = "inbox"


class WatchInbox(Request[Inbox]):
    """List one's inbox, and get it again as an event whenever it changes."""

    type: Literal["inbox.watch"] = "inbox.watch"


class UnwatchInbox(Request[Ok]):
    """Stop the events of `inbox.watch`."""

    type: Literal["inbox.unwatch"] = "inbox.unwatch"


class ReadInbox(Request[Inbox]):
    """Mark items as read, on every device: those with these ids, or else all."""

    type: Literal["inbox.read"] = "inbox.read"
    items: (
        Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=MOST_ITEMS)] | None
    ) = None
