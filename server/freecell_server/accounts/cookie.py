"""A copy of a browser's token in a cookie, which outlasts the storage that scripts write.

The cookie signs nothing in by itself. Its one use is to give the token back to this site's own
pages, so no request of another site's gains anything by carrying it.
"""

from dataclasses import dataclass
from functools import partial
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import Field, TypeAdapter, ValidationError
from starlette.responses import Response

from freecell_protocol.errors import BadRequest, Forbidden
from freecell_server.arena import Arena
from freecell_server.players import codes
from freecell_server.store.format import store_id
from freecell_server.transport.http import HttpRequest, json_reply
from freecell_words import Phrase

_NO_TOKEN = Phrase("cookie.no_token", "Send JSON with a `token`, or with null for it")
_NO_ORIGIN = Phrase("cookie.no_origin", "Only this site's own pages use its cookie")

#: The longest that browsers allow. Each visit renews it.
LIFETIME_DAYS = 400
_PATH = "/identity"


@dataclass
class _KeepBody:
    #: None deletes the cookie.
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,200}$")] | None


_KEEP_BODY = TypeAdapter(_KeepBody)


def install(arena: Arena) -> None:
    arena.routes.post[f"{_PATH}/keep"] = partial(keep, arena)
    arena.routes.post[f"{_PATH}/recall"] = partial(recall, arena)


async def keep(arena: Arena, request: HttpRequest) -> Response:
    """Only a token that this store knows is kept, so another store's cannot replace it."""
    prefix = _name_prefix(request)
    try:
        token = _KEEP_BODY.validate_json(await request.body()).token
    except ValidationError:
        raise BadRequest(_NO_TOKEN()) from None
    if token:
        await arena.players.authenticate(token)
    reply = _private_reply({})
    _set_cookie(reply, f"{prefix}-{await store_id(arena.store)}", token)
    if token and request.cookies.get(prefix) == token:
        _set_cookie(reply, prefix, None)
    return reply


async def recall(arena: Arena, request: HttpRequest) -> Response:
    """An unknown token's cookie is left, since a backup that knows it may yet be restored."""
    prefix, store = _name_prefix(request), await store_id(arena.store)
    token = await _accepted(arena, request.cookies.get(f"{prefix}-{store}"))
    earlier_token = await _accepted(arena, request.cookies.get(prefix))
    return _private_reply({"store": store, "token": token, "earlier_token": earlier_token})


async def _accepted(arena: Arena, token: str | None) -> str | None:
    if token and await arena.players.token_holder(codes.holder_of(token), codes.digest(token)):
        return token
    return None


def _private_reply(data: object) -> Response:
    reply = json_reply(data)
    del reply.headers["Access-Control-Allow-Origin"]
    return reply


def _set_cookie(reply: Response, name: str, token: str | None) -> None:
    is_secure = name.startswith("__Host-")
    reply.set_cookie(
        name,
        token or "",
        max_age=LIFETIME_DAYS * 86400 if token else 0,
        path="/" if is_secure else _PATH,
        secure=is_secure,
        httponly=True,
        samesite="strict",
    )


def _name_prefix(request: HttpRequest) -> str:
    """The cookie's name without the store's id, which was its whole name in release 1.1.

    The ports of a host share its cookies, so the name tells them apart. `__Host-` keeps a sibling
    domain from planting one. It needs HTTPS, which a LAN lacks.
    """
    if "origin" not in request.headers:  # `Routes` has refused one that is another site's
        raise Forbidden(_NO_ORIGIN())
    origin = urlsplit(request.headers["origin"])
    port = origin.netloc.rpartition(":")[2]
    name = f"freecell-{port}" if port.isascii() and port.isdigit() else "freecell"
    return f"__Host-{name}" if origin.scheme == "https" else name
