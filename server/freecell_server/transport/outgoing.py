"""Events for many recipients: encoded once, and sent in slices so that moves keep flowing."""

import asyncio
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Protocol

from freecell_protocol import Message
from freecell_protocol.encodings import Encoding, Frame, to_frame
from freecell_server.transport.short_frames import frame_bytes

_SLICE = 100


def wire_bytes(frame: Frame, encoding: Encoding) -> bytes:
    return frame_bytes(encoding.encode(frame), encoding.text)


class Event:
    """A message with its bytes in each encoding that it has been sent in."""

    __slots__ = ("_bytes", "_frame")

    def __init__(self, message: Message) -> None:
        self._frame = to_frame(message)
        self._bytes: dict[Encoding, bytes] = {}

    def wire_bytes(self, encoding: Encoding) -> bytes:
        if encoding not in self._bytes:
            self._bytes[encoding] = wire_bytes(self._frame, encoding)
        return self._bytes[encoding]


class Recipient(Protocol):
    def deliver(self, event: Event) -> None: ...


class Broadcaster:
    """Each recipient gets its events in the order in which they were given."""

    def __init__(self) -> None:
        self._queue: deque[tuple[Event, Iterator[Recipient]]] = deque()

    def send(self, message: Message, recipients: Iterable[Recipient]) -> None:
        if audience := list(recipients):
            self._queue.append((Event(message), iter(audience)))
            if len(self._queue) == 1:
                self._send_slice()

    def _send_slice(self) -> None:
        room = _SLICE
        try:
            while self._queue and room:
                event, audience = self._queue[0]
                for recipient in islice(audience, room):
                    room -= 1
                    recipient.deliver(event)
                if room:
                    self._queue.popleft()
        finally:
            if self._queue:
                asyncio.get_running_loop().call_soon(self._send_slice)
