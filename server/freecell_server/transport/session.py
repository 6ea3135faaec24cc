"""A client's conversation: its requests are answered one at a time, in the order they came."""

import time
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from websockets.frames import CloseCode

from freecell_protocol import Message, Request
from freecell_protocol.catalogue import read_request
from freecell_protocol.encodings import Encoding, Frame, to_frame
from freecell_protocol.errors import BadRequest, Limit, RateLimited, Unauthorized
from freecell_protocol.fields import MAX_INTEGER
from freecell_server.players.player import Player
from freecell_server.runtime import metrics
from freecell_server.runtime.tasks import Tasks
from freecell_server.runtime.time_shares import TimeShare
from freecell_server.transport import limits
from freecell_server.transport.connection import Connection
from freecell_server.transport.outgoing import Event, wire_bytes
from freecell_server.transport.refusals import as_refusal
from freecell_words import Phrase

_NO_HELLO = Phrase("connection.no_hello", "Send `hello` first")
_NO_ID = Phrase("request.no_id", "A request needs an integer `id`")

_FOLLOWS_TOO_MUCH = Phrase(
    "connection.follows_too_much", "One connection can follow at most {limit} things at a time"
)
_TEXT_ONLY = Phrase("frame.text_only", "{subprotocol} carries text frames")
_BINARY_ONLY = Phrase("frame.binary_only", "{subprotocol} carries binary frames")

#: The socket is not read while this many requests wait for replies, or this many bytes for a turn.
_MOST_UNANSWERED = 1000
_MOST_WAITING_BYTES = 128 * 1024
MOST_INTERESTS = 250
#: With this many answered `Later` at once, the connection's next requests wait after all.
MOST_LATER = 32

_Request = TypeVar("_Request", bound=Request[Any])


class _Waiting(NamedTuple):
    request_id: int
    request: Request[Any]
    size: int


@dataclass(frozen=True, slots=True)
class Later:
    """The slow rest of a handler's work, during which the connection's next requests go on."""

    work: Coroutine[Any, Any, Message]


Handler: TypeAlias = Callable[["Session", _Request], Awaitable[Message | Later]]


class FastPath(Protocol):
    """Takes the commonest requests without a task, and sends their replies itself."""

    kinds: frozenset[type]

    def submit(self, session: "Session", request_id: int, request: Any) -> bool:
        """Take the request now, or return False if `prepare` must come first."""

    async def prepare(self, session: "Session", request: Any) -> None: ...

    def unread(self, session: "Session", frame: Frame) -> None:
        """Hear of a frame that was refused before it became a request of any kind."""


@dataclass
class Requests:
    """Which function answers each kind of request."""

    handlers: dict[type[Request[Any]], Handler[Any]] = field(default_factory=dict)
    before_hello: set[type[Request[Any]]] = field(default_factory=set)
    fast_path: FastPath = field(init=False)

    def on(
        self, kind: type[_Request], handler: Handler[_Request], *, before_hello: bool = False
    ) -> None:
        self.handlers[kind] = handler
        if before_hello:
            self.before_hello.add(kind)


class Interest:
    """Something that a connection follows, and gets events about."""

    __slots__ = ()

    def close(self) -> None:
        """The connection has gone, or follows this no longer."""

    def catch_up(self) -> None:
        """The connection was congested, and takes events again."""


class Session:
    def __init__(
        self,
        connection: Connection,
        encoding: Encoding,
        address: str,
        requests: Requests,
        tasks: Tasks,
        address_share: TimeShare | None,
    ) -> None:
        """Without the address's share of time, no limit on rates applies."""
        self.connection = connection
        self.address = address
        self.is_open = True
        #: None until `hello`.
        self.identity: Player | None = None
        #: By a key of the form `KIND:ID`.
        self.interests: dict[str, Interest] = {}
        self._encoding = encoding
        self._requests = requests
        self._tasks = tasks
        self._waiting: deque[_Waiting] | None = None
        self._unanswered = 0
        self._running_later = 0
        self._waiting_bytes = 0
        self._time_share = address_share and TimeShare(*limits.CONNECTION_SHARE, address_share)
        self._address_share = address_share
        self._uncharged_seconds = 0.0
        self._is_resting = False
        self._rate = limits.TokenBucket(limits.REQUESTS_PER_SECOND, limits.REQUEST_BURST)
        self._patience = limits.TokenBucket(limits.REQUESTS_PER_SECOND, limits.FLOOD_REFUSALS)

    @property
    def player(self) -> Player:
        if self.identity is None:
            raise Unauthorized(_NO_HELLO())
        return self.identity

    @property
    def is_limited(self) -> bool:
        """Whether the limits on rates and addresses apply."""
        return self._time_share is not None

    def follow(self, key: str, interest: Interest) -> None:
        """Keep an interest until it is replaced or dropped, or the connection closes."""
        replaced = self.interests.pop(key, None)
        self.interests[key] = interest
        if replaced:
            replaced.close()
        if not self.is_open:
            self.drop(key)
        elif len(self.interests) > MOST_INTERESTS:
            self.drop(key)
            raise Limit(_FOLLOWS_TOO_MUCH(limit=MOST_INTERESTS))

    def drop(self, key: str) -> None:
        if interest := self.interests.pop(key, None):
            interest.close()

    def send(self, message: Message) -> None:
        """Send an event to this connection alone."""
        self.connection.write(wire_bytes(to_frame(message), self._encoding))

    def deliver(self, event: Event) -> None:
        self.connection.write(event.wire_bytes(self._encoding))

    def reply(self, frame: Frame) -> None:
        """Send the one reply that each request gets."""
        self.connection.write(wire_bytes(frame, self._encoding))
        self._unanswered -= 1
        if self._unanswered == _MOST_UNANSWERED - 1:
            self._pace_reading()

    def refuse(self, request_id: int | None, error: BaseException) -> None:
        refusal = as_refusal(error)
        self._uncharged_seconds += limits.SECONDS_PER_REFUSAL
        metrics.REFUSALS.labels(refusal.code).inc()
        self.reply(to_frame(refusal.to_message(), request_id))

    def receive(self, data: bytes, is_text: bool) -> None:
        self._unanswered += 1
        if self._unanswered == _MOST_UNANSWERED:
            self._pace_reading()
        within_rate = not self._time_share or self._rate.take()
        self._uncharged_seconds += limits.SECONDS_PER_FRAME
        if self._uncharged_seconds > limits.SECONDS_PER_CHARGE:
            self._charge_frames()
        request_id, frame = None, {}
        try:
            frame = self._decode(data, is_text)
            request_id = _take_id(frame)
            if not within_rate:
                raise limits.too_fast()
            request = read_request(frame)
        except (BadRequest, RateLimited) as error:
            self._requests.fast_path.unread(self, frame)
            self.refuse(request_id, error)
            self._count_refusals((not within_rate) + len(data) // limits.BYTES_PER_REFUSAL)
            return
        if self._waiting is not None or not self._submitted(request_id, request):
            self._queue(_Waiting(request_id, request, len(data)))

    def receive_other(self) -> None:
        if self._time_share and not self._rate.take():
            self._count_refusals(1)

    def relieved(self) -> None:
        for interest in list(self.interests.values()):
            interest.catch_up()

    def closed(self) -> None:
        self.is_open = False
        if self._waiting is None:
            self._drop_all()

    def _drop_all(self) -> None:
        for key in list(self.interests):
            self.drop(key)

    def _decode(self, data: bytes, is_text: bool) -> Frame:
        if is_text != self._encoding.text:
            refusal = _TEXT_ONLY if self._encoding.text else _BINARY_ONLY
            raise BadRequest(refusal(subprotocol=self._encoding.subprotocol))
        return self._encoding.decode_request(data)

    def _submitted(self, request_id: int, request: Request[Any]) -> bool:
        fast_path = self._requests.fast_path
        return type(request) in fast_path.kinds and fast_path.submit(self, request_id, request)

    def _count_refusals(self, count: int) -> None:
        if self._time_share and not self._patience.take(count):
            metrics.DROPPED.labels("flood").inc()
            self.connection.fail(CloseCode.POLICY_VIOLATION, "Too many requests")

    def _charge_frames(self) -> None:
        """To the address alone, so that a player's moves never wait for their other requests."""
        seconds, self._uncharged_seconds = self._uncharged_seconds, 0.0
        if share := self._address_share:
            share.charge(seconds)
            if share.is_spent() and not self._is_resting:
                self._is_resting = True
                self._pace_reading()
                self._tasks.spawn(share.turn()).add_done_callback(self._rested)

    def _rested(self, task: object) -> None:
        self._is_resting = False
        self._pace_reading()

    def _pace_reading(self) -> None:
        has_room = self._unanswered < _MOST_UNANSWERED and self._waiting_bytes < _MOST_WAITING_BYTES
        self.connection.set_reading(has_room and not self._is_resting)

    def _queue(self, item: _Waiting) -> None:
        if self._waiting is None:
            self._waiting = deque()
            self._tasks.spawn(self._work_through(self._waiting))
        self._waiting.append(item)
        self._waiting_bytes += item.size
        self._pace_reading()

    async def _work_through(self, waiting: deque[_Waiting]) -> None:
        while waiting:
            request_id, request, size = waiting.popleft()
            self._waiting_bytes -= size
            self._pace_reading()
            if self._submitted(request_id, request):
                continue
            if self._time_share and self.is_open:
                await self._time_share.turn()
            if self.is_open:
                await self._answer(request_id, request, self._handle(request_id, request))
        self._waiting = None
        if not self.is_open:
            self._drop_all()

    async def _handle(self, request_id: int, request: Request[Any]) -> Message | Later | None:
        if self.identity is None and type(request) not in self._requests.before_hello:
            raise Unauthorized(_NO_HELLO())
        if type(request) in self._requests.fast_path.kinds:
            await self._requests.fast_path.prepare(self, request)
            self._submitted(request_id, request)
            return None
        return await self._requests.handlers[type(request)](self, request)

    async def _answer(
        self, request_id: int, request: Request[Any], work: Awaitable[Message | Later | None]
    ) -> None:
        answering = self._reply_with(request_id, request, work)
        try:
            later = await (self._time_share.metered(answering) if self._time_share else answering)
            if later:
                await self._answer_later(request_id, request, later)
        except Exception as error:
            self.refuse(request_id, error)

    async def _reply_with(
        self, request_id: int, request: Request[Any], work: Awaitable[Message | Later | None]
    ) -> Later | None:
        began, answer = time.monotonic(), await work
        if answer is None or isinstance(answer, Later):
            return answer
        self.reply(to_frame(answer, request_id))
        metrics.REQUEST_SECONDS.labels(request.type).observe(time.monotonic() - began)
        return None

    async def _answer_later(self, request_id: int, request: Request[Any], later: Later) -> None:
        self._running_later += 1
        task = self._tasks.spawn(self._answer(request_id, request, later.work))
        task.add_done_callback(self._finished_later)
        if self._running_later >= MOST_LATER:
            await task

    def _finished_later(self, task: object) -> None:
        self._running_later -= 1


def _take_id(frame: Frame) -> int:
    request_id = frame.pop("id", None)
    if type(request_id) is not int or abs(request_id) > MAX_INTEGER:
        raise BadRequest(_NO_ID())
    return request_id
