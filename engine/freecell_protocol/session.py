"""Opening a connection and keeping it alive."""

from typing import Annotated, Literal

from pydantic import Field

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Name


class Ok(Message):
    """The reply to a request that has nothing more to say."""

    type: Literal["ok"] = "ok"


class PlayerInfo(Model):
    id: str
    name: str
    bot: bool


class Welcome(Message):
    """Who the connection plays as. Keep `token` to come back as the same player."""

    type: Literal["welcome"] = "welcome"
    player: PlayerInfo
    token: str
    #: The id of the server's data. Keep the token under it: other data may be served here later.
    store: str
    now_ms: int
    #: Those of `invite_only`, `fair_play` and `webhooks` that are on.
    features: list[str]
    #: The address for links that are shared, where the server was told it.
    public_url: str | None
    #: What the operator has to tell everyone.
    announcement: str | None
    #: Whether the player may send the `moderation.` requests.
    moderator: bool
    #: Whether they may send the `admin.` requests.
    owner: bool
    banned: bool
    ban_reason: str
    #: The language that they have chosen, if any.
    language: str | None


class Hello(Request[Welcome]):
    """The first request. Without a token it makes a guest, to whom `name` and `bot` apply."""

    type: Literal["hello"] = "hello"
    token: Annotated[str, Field(max_length=500)] | None = None
    name: Name | None = None
    bot: bool = False
    #: The code of an invite link. An invite-only server needs it once, and others ignore it.
    invite: Annotated[str, Field(max_length=100)] | None = None


class Pong(Message):
    """The server's clock, and whose data it serves."""

    type: Literal["pong"] = "pong"
    now_ms: int
    #: As in `welcome`, for choosing a token before `hello`.
    store: str


class Ping(Request[Pong]):
    """Check that the connection is alive. Allowed before `hello`."""

    type: Literal["ping"] = "ping"
