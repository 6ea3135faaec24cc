"""What all messages share. A frame is one map: a message's fields, its `type`, and an `id`."""

from types import GenericAlias
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Data that the server sends. Fields from a later release are ignored."""

    model_config = ConfigDict(frozen=True, extra="ignore", defer_build=True)


class Message(Model):
    """A reply, when its frame has the `id` of a request, or else an event."""

    type: str


Reply = TypeVar("Reply", bound=Message)


class Request(BaseModel, Generic[Reply]):
    """What a client asks. The type argument is the reply that it gets."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)

    type: str

    def __class_getitem__(cls, reply: Any) -> Any:
        # No field depends on the reply. Pydantic would make a class for each, which slows start-up.
        return GenericAlias(cls, reply)
