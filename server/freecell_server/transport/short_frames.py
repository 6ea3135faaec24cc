"""A shortcut for the frame that every move and `ack` is: whole, and at most 125 bytes long.

It saves about a fifth of a move's time in Python. Everything else is left to websockets.
"""

from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]

_FINAL_TEXT, _FINAL_BINARY = 0x80 | Opcode.TEXT, 0x80 | Opcode.BINARY
_MASKED = 0x80
_LONGEST = 125
#: Two bytes, and a client's mask.
_HEAD = 6


def read_short(data: bytes) -> tuple[bytes, bool] | None:
    """The payload and whether it is text, if `data` is one such frame from a client."""
    length = len(data) - _HEAD
    if 0 <= length <= _LONGEST and data[1] == _MASKED | length:
        kind = data[0]
        if kind in (_FINAL_BINARY, _FINAL_TEXT):
            return apply_mask(data[_HEAD:], data[2:_HEAD]), kind == _FINAL_TEXT
    return None


def frame_bytes(payload: bytes, is_text: bool) -> bytes:
    """A server's frame of any length."""
    if len(payload) <= _LONGEST:
        return bytes((_FINAL_TEXT if is_text else _FINAL_BINARY, len(payload))) + payload
    return Frame(Opcode.TEXT if is_text else Opcode.BINARY, payload).serialize(mask=False)


def least_size(frame: Frame) -> int:
    """How many bytes a client's frame took. More if it wrote a length the long way."""
    length = len(frame.data)
    return _HEAD + length + (0 if length <= _LONGEST else 2 if length < 2**16 else 8)
