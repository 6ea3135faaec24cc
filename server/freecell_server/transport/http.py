"""The HTTP routes that features register, and the Starlette router that serves them."""

from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from typing import TypeAlias, TypeVar
from urllib.parse import unquote

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route, Router

from freecell_protocol.encodings import MAX_REQUEST_BYTES
from freecell_protocol.errors import BadRequest, Forbidden, NotFound
from freecell_protocol.invalid import describe_invalid
from freecell_server.runtime.time_shares import charge_rest_to
from freecell_server.settings import Settings
from freecell_server.transport import limits
from freecell_server.transport.addresses import origin_allowed
from freecell_server.transport.refusals import as_refusal
from freecell_words import Phrase

_OTHER_SITE = Phrase("http.other_site", "Pages of other sites may not send this")
_NO_SUCH_ROUTE = Phrase("http.no_such_route", "There is no such route. /api/ lists them")

_Query = TypeVar("_Query", bound=BaseModel)
_Answer = TypeVar("_Answer")
_Handler = TypeVar("_Handler", bound=Callable[..., Awaitable[object]])

STATUS_BY_CODE = {
    "bad_request": HTTPStatus.BAD_REQUEST,
    "unauthorized": HTTPStatus.UNAUTHORIZED,
    "forbidden": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}
_PLAIN_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class HttpRequest(Request):
    """Starlette's request, with its `headers`, `cookies` and `body()`, and the client's address."""

    def __init__(self, request: Request) -> None:
        super().__init__(request.scope, request.receive)
        #: Still percent-encoded, so that `%2F` in a name is not taken for a slash.
        self.path: str = self.scope["path"]
        self.query = {name: value for name, value in self.query_params.items() if value}
        #: The decoded `{parts}` of the route's pattern.
        self.parts = {name: unquote(part) for name, part in self.path_params.items()}
        self.address: str = self.scope["address"]

    @property
    def bearer_token(self) -> str | None:
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" and token.isascii() else None

    def allow_seconds(self, seconds: float) -> None:
        """Give this answer longer than others to be made and taken."""
        self.scope["exchange_seconds"] = seconds

    def read(self, kind: type[_Query], **fixed: object) -> _Query:
        """Validate the query and the path's parts as the fields of a model."""
        try:
            return kind.model_validate({**self.query, **self.parts, **fixed}, strict=False)
        except ValidationError as error:
            raise BadRequest(describe_invalid(error)) from None


HttpHandler: TypeAlias = Callable[[HttpRequest], Awaitable[_Answer]]


def reads(kind: type[BaseModel]) -> Callable[[_Handler], _Handler]:
    """Mark a handler of the API with the model that it gives to `HttpRequest.read`."""

    def mark(handler: _Handler) -> _Handler:
        vars(handler)["reads"] = kind
        return handler

    return mark


class Routes:
    """Handlers by pattern, such as `/api/games/{game}`. The first pattern that fits is taken.

    A handler returns a `Response`, or a model or plain data to send as JSON. It refuses by raising.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        #: GET under `/api/`, behind the guards. OpenAPI describes each by its handler's
        #: docstring, its return type and what it `reads`.
        self.api: dict[str, HttpHandler[object]] = {}
        #: GET anywhere else. A handler that shows players' data goes through `guarded`.
        self.get: dict[str, HttpHandler[object]] = {}
        #: POST, from this server's own pages or from a program, within the address's rate.
        self.post: dict[str, HttpHandler[object]] = {}
        #: GET of a path that no pattern fits.
        self.otherwise: HttpHandler[object] = _no_such_route
        #: Each refuses by raising.
        self.guards: list[HttpHandler[None]] = []

    async def guarded(self, handler: HttpHandler[_Answer], request: HttpRequest) -> _Answer:
        """Run a handler behind the guards, within the address's limits for the API."""
        await _limit(request)
        for guard in self.guards:
            await guard(request)
        return await handler(request)

    def router(self) -> Router:
        api: dict[str, HttpHandler[object]] = {
            path: partial(_response_of, one) for path, one in self.api.items()
        }
        api["/api/{rest:path}"] = _no_such_route
        tables: list[tuple[str, dict[str, HttpHandler[object]]]] = [
            ("POST", {path: partial(self._posted, one) for path, one in self.post.items()}),
            ("GET", {path: partial(self.guarded, one) for path, one in api.items()}),
            ("GET", {**self.get, "/{rest:path}": self.otherwise}),
        ]
        routes = [
            Route(pattern, partial(self._answer, handler), methods=[method])
            for method, table in tables
            for pattern, handler in table.items()
        ]
        return Router(routes, max_body_size=MAX_REQUEST_BYTES)

    async def _posted(self, handler: HttpHandler[object], request: HttpRequest) -> object:
        origin, host = request.headers.get("origin"), request.headers.get("host")
        if not origin_allowed(origin, host, self._settings.public_url):
            raise Forbidden(_OTHER_SITE())
        await _limit(request)
        return await handler(request)

    async def _answer(self, handler: HttpHandler[object], received: Request) -> Response:
        try:
            return await _response_of(handler, HttpRequest(received))
        except ClientDisconnect:
            return Response(status_code=HTTPStatus.BAD_REQUEST)
        except HTTPException:  # a body that is too large, which the router answers
            raise
        except Exception as error:
            return error_reply(error)


def json_reply(data: object, status: int = HTTPStatus.OK) -> Response:
    headers = {**_PLAIN_HEADERS, "Access-Control-Allow-Origin": "*"}
    return Response(to_json(data), status, headers, "application/json")


def text_reply(text: str, status: int = HTTPStatus.OK, media_type: str = "text/plain") -> Response:
    return Response(text, status, _PLAIN_HEADERS, media_type)


def error_reply(error: Exception) -> Response:
    refusal = as_refusal(error)
    reply = json_reply(refusal.to_message(), STATUS_BY_CODE.get(refusal.code, HTTPStatus.CONFLICT))
    if refusal.retry_ms:
        reply.headers["Retry-After"] = str(-(-refusal.retry_ms // 1000))
    return reply


async def _limit(request: HttpRequest) -> None:
    use: limits.AddressUse | None = request.scope["address_use"]
    if use:
        if use.api_share.waiters >= limits.MOST_WAITING_FOR_API or not use.api_rate.take():
            raise limits.too_fast()
        await charge_rest_to(use.api_share)


async def _response_of(handler: HttpHandler[object], request: HttpRequest) -> Response:
    answer = await handler(request)
    return answer if isinstance(answer, Response) else json_reply(answer)


async def _no_such_route(request: HttpRequest) -> None:
    raise NotFound(_NO_SUCH_ROUTE())
