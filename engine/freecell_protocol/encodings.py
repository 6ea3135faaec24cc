"""The two encodings of a frame, chosen by WebSocket subprotocol."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeAlias

import msgpack
from pydantic import BaseModel
from pydantic_core import from_json, to_json

from freecell_protocol.errors import BadRequest
from freecell_words import Phrase

_NO_MAP = Phrase("frame.no_map", "A frame must hold one map, with a `type` and an `id`")

_TOO_MANY_VALUES = Phrase(
    "frame.too_many_values", "A request may hold at most {limit} keys and values"
)
_UNREADABLE = Phrase("frame.unreadable", "This frame is not valid {encoding}")

Frame: TypeAlias = dict[str, Any]

MAX_REQUEST_BYTES = 64 * 1024
#: Keys, values and items, at any depth. A position has about 90.
MAX_REQUEST_VALUES = 256


@dataclass(frozen=True, slots=True, eq=False)
class Encoding:
    subprotocol: str
    name: str
    #: Whether it travels in text frames rather than binary ones.
    text: bool
    encode: Callable[[Frame], bytes]
    _load: Callable[[bytes], object]
    #: Counts without building anything, and may stop once it is past `MAX_REQUEST_VALUES`.
    _count_values: Callable[[bytes], int]

    def decode_request(self, data: bytes) -> Frame:
        """Reading and validating cost by the value, not by the byte, so values are limited too."""
        if len(data) > MAX_REQUEST_VALUES and self._count_values(data) > MAX_REQUEST_VALUES:
            raise BadRequest(_TOO_MANY_VALUES(limit=MAX_REQUEST_VALUES))
        return self.decode(data)

    def decode(self, data: bytes) -> Frame:
        try:
            frame = self._load(data)
        except (ValueError, TypeError, OverflowError):
            raise BadRequest(_UNREADABLE(encoding=self.name)) from None
        if not isinstance(frame, dict):
            raise BadRequest(_NO_MAP())
        return frame


_MSGPACK_MAPS = frozenset([*range(0x80, 0x90), 0xDE, 0xDF])
_MSGPACK_ARRAYS = frozenset([*range(0x90, 0xA0), 0xDC, 0xDD])


def _count_msgpack(data: bytes) -> int:
    unpacker = msgpack.Unpacker(max_buffer_size=len(data))
    unpacker.feed(data)
    announced, seen = 1, 0
    with suppress(IndexError, ValueError, msgpack.OutOfData):  # decoding will name the fault
        while seen < announced <= MAX_REQUEST_VALUES:
            kind = data[unpacker.tell()]
            if kind in _MSGPACK_MAPS:
                announced += 2 * unpacker.read_map_header()
            elif kind in _MSGPACK_ARRAYS:
                announced += unpacker.read_array_header()
            else:
                unpacker.skip()
            seen += 1
    return announced


def _count_json(data: bytes) -> int:
    """Each value but the first follows one of four marks, outside any string."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"") if b'\\"' in data else data
    pieces = unescaped.split(b'"', 2 * MAX_REQUEST_VALUES + 2)
    outside = b"".join(pieces[::2])
    return 1 + len(outside) - len(outside.translate(None, b",:[{"))


_pack = msgpack.Packer().pack  # `packb` would make a packer, with its buffer, for every frame

MSGPACK = Encoding(
    "freecell.v1.msgpack", "MessagePack", False, _pack, msgpack.unpackb, _count_msgpack
)
JSON = Encoding("freecell.v1.json", "JSON", True, to_json, from_json, _count_json)
ENCODINGS = {encoding.subprotocol: encoding for encoding in (MSGPACK, JSON)}


def to_frame(message: BaseModel, request_id: int | None = None) -> Frame:
    frame = message.model_dump()
    if request_id is not None:
        frame["id"] = request_id
    return frame
