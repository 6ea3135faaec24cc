"""The two encodings of a frame, chosen by WebSocket subprotocol."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import msgpack
from pydantic import BaseModel
from pydantic_core import from_json, to_json

from freecell_protocol.errors import BadRequest

Frame: TypeAlias = dict[str, Any]

MAX_REQUEST_BYTES = 64 * 1024


@dataclass(frozen=True, slots=True, eq=False)
class Encoding:
    subprotocol: str
    name: str
    #: Whether it travels in text frames rather than binary ones.
    text: bool
    encode: Callable[[Frame], bytes]
    _load: Callable[[bytes], object]

    def decode(self, data: bytes) -> Frame:
        try:
            frame = self._load(data)
        except (ValueError, TypeError, OverflowError):
            raise BadRequest(f"This frame is not valid {self.name}") from None
        if not isinstance(frame, dict):
            raise BadRequest("A frame must hold one map, with a `type` and an `id`")
        return frame


_pack = msgpack.Packer().pack  # `packb` would make a packer, with its buffer, for every frame

MSGPACK = Encoding("freecell.v1.msgpack", "MessagePack", False, _pack, msgpack.unpackb)
JSON = Encoding("freecell.v1.json", "JSON", True, to_json, from_json)
ENCODINGS = {encoding.subprotocol: encoding for encoding in (MSGPACK, JSON)}


def to_frame(message: BaseModel, request_id: int | None = None) -> Frame:
    frame = message.model_dump()
    if request_id is not None:
        frame["id"] = request_id
    return frame
