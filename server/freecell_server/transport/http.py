"""Read-only HTTP: pages, assets and JSON."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from typing import TypeAlias, TypeVar
from urllib.parse import parse_qsl, unquote

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from freecell_protocol.catalogue import describe_invalid
from freecell_protocol.errors import BadRequest, NotFound
from freecell_server.transport.refusals import as_refusal
from freecell_web.replies import Reply

_Query = TypeVar("_Query", bound=BaseModel)

_STATUS_BY_CODE = {
    "bad_request": HTTPStatus.BAD_REQUEST,
    "unauthorized": HTTPStatus.UNAUTHORIZED,
    "forbidden": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}


@dataclass(frozen=True, slots=True)
class HttpRequest:
    #: Still percent-encoded.
    path: str
    query: dict[str, str]
    #: With names in lower case.
    headers: dict[str, str]
    address: str
    #: The decoded `{parts}` of the route's pattern.
    parts: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, target: str, headers: dict[str, str], address: str) -> "HttpRequest":
        path, _, query = target.partition("?")
        return cls(path, dict(parse_qsl(query)), headers, address)

    def read(self, kind: type[_Query], **fixed: object) -> _Query:
        """Validate the query and the path's parts as the fields of a model."""
        try:
            return kind.model_validate({**self.query, **self.parts, **fixed}, strict=False)
        except ValidationError as error:
            raise BadRequest(describe_invalid(error)) from None


_Answer = TypeVar("_Answer")
HttpHandler: TypeAlias = Callable[[HttpRequest], Awaitable[_Answer]]


class Patterns(dict[str, HttpHandler[_Answer]]):
    """Handlers by path pattern, such as `/api/games/{game}`."""

    async def answer(self, request: HttpRequest) -> _Answer | None:
        for pattern, handler in self.items():
            expression = re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(pattern))
            if match := re.fullmatch(expression, request.path):
                parts = {name: unquote(part) for name, part in match.groupdict().items()}
                return await handler(replace(request, parts=parts))
        return None


class Routes:
    def __init__(self) -> None:
        #: Under `/api/`. A handler returns a model or plain data to send as JSON, or a `Reply`.
        self.api: Patterns[object] = Patterns()
        #: Each is awaited before any API route or preview, and refuses by raising.
        self.guards: list[HttpHandler[None]] = []
        #: Everything else.
        self.pages: HttpHandler[Reply] | None = None

    async def answer(self, request: HttpRequest) -> Reply:
        try:
            if self.pages and not request.path.startswith("/api/"):
                return await self.pages(request)
            await self.check_guards(request)
            answer = await self.api.answer(request)
            if answer is None:
                raise NotFound("There is no such route. /api/ lists them")
            return answer if isinstance(answer, Reply) else json_reply(answer)
        except Exception as error:
            return error_reply(error)

    async def check_guards(self, request: HttpRequest) -> None:
        for guard in self.guards:
            await guard(request)


def json_reply(data: object, status: int = HTTPStatus.OK) -> Reply:
    headers = [*_plain_headers("application/json"), ("Access-Control-Allow-Origin", "*")]
    return Reply(status, headers, to_json(data))


def text_reply(text: str, status: int = HTTPStatus.OK) -> Reply:
    return Reply(status, _plain_headers("text/plain; charset=utf-8"), text.encode())


def error_reply(error: Exception) -> Reply:
    refusal = as_refusal(error)
    reply = json_reply(refusal.to_message(), _STATUS_BY_CODE.get(refusal.code, HTTPStatus.CONFLICT))
    if refusal.retry_ms:
        reply.headers.append(("Retry-After", str(-(-refusal.retry_ms // 1000))))
    return reply


def _plain_headers(content_type: str) -> list[tuple[str, str]]:
    return [
        ("Content-Type", content_type),
        ("Cache-Control", "no-store"),
        ("X-Content-Type-Options", "nosniff"),
    ]
