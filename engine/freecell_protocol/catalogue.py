"""Every message of the protocol by its `type`, and the reading of frames into messages."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from freecell_protocol import (
    achievements,
    clubs,
    daily,
    duels,
    emblems,
    errors,
    fair_play,
    friends,
    games,
    gauntlet,
    ghosts,
    inbox,
    leaderboards,
    moderation,
    owner,
    players,
    push,
    puzzles,
    races,
    replays,
    rivals,
    seasons,
    session,
    site,
    solving,
    statistics,
    tournaments,
    webhooks,
)
from freecell_protocol.base import Message, Request
from freecell_protocol.encodings import Frame
from freecell_protocol.errors import BadRequest
from freecell_protocol.invalid import describe_invalid
from freecell_words import Phrase

_UNKNOWN_TYPE = Phrase("request.unknown_type", "There is no request of type {type}")

_NO_TYPE = Phrase("request.no_type", "A request needs a `type`")

_Kind = TypeVar("_Kind", bound=BaseModel)

TOPICS = (
    session,
    errors,
    site,
    games,
    daily,
    solving,
    leaderboards,
    statistics,
    achievements,
    emblems,
    ghosts,
    races,
    rivals,
    tournaments,
    duels,
    gauntlet,
    puzzles,
    players,
    inbox,
    push,
    friends,
    clubs,
    seasons,
    webhooks,
    replays,
    fair_play,
    moderation,
    owner,
)


def _defined(base: type[_Kind]) -> Iterator[tuple[str, type[_Kind]]]:
    for topic in TOPICS:
        for kind in vars(topic).values():
            if isinstance(kind, type) and issubclass(kind, base):
                for name in get_args(kind.model_fields["type"].annotation):
                    yield name, kind


REQUESTS: dict[str, type[Request[Any]]] = dict(_defined(Request))
MESSAGES: dict[str, type[Message]] = dict(_defined(Message))


def reply_kind(request: type[Request[Any]]) -> type[Message]:
    """The message that answers a kind of request: the argument of its `Request[...]` base."""
    bases = (base for kind in request.__mro__ for base in vars(kind).get("__orig_bases__", ()))
    reply: type[Message] = next(filter(None, map(get_args, bases)))[0]
    return reply


def read_request(fields: Frame) -> Request[Any]:
    """Validate a client's frame, from which the `id` has been taken."""
    name = fields.get("type")
    if not isinstance(name, str):
        raise BadRequest(_NO_TYPE())
    kind = REQUESTS.get(name)
    if kind is None:
        raise BadRequest(_UNKNOWN_TYPE(type=repr(name[:40])))
    try:
        # What `model_validate` calls, at two thirds of its cost.
        request: Request[Any] = kind.__pydantic_validator__.validate_python(fields)
        return request
    except ValidationError as error:
        raise BadRequest(describe_invalid(error)) from None


def read_message(frame: Frame) -> Message | None:
    """Validate a server's frame. A type from a later release gives None."""
    kind = MESSAGES.get(frame.get("type", ""))
    return None if kind is None else kind.model_validate(frame)
