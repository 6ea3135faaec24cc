"""Pages and assets, the protocol's schema, and the list of routes."""

from functools import cache, partial
from http import HTTPStatus

from pydantic import ValidationError

from freecell_protocol.schema import protocol_schema
from freecell_server.arena import Arena
from freecell_server.pages.previews import daily_preview, deal_preview, game_preview
from freecell_server.runtime.tasks import report
from freecell_server.transport.http import HttpRequest, json_reply
from freecell_web.replies import Reply
from freecell_web.site import Preview, Site

_site = cache(Site)


def install(arena: Arena) -> None:
    arena.routes.pages = partial(page, arena, _site())
    arena.routes.api["/api/"] = partial(index_route, arena)
    arena.routes.api["/api/schema"] = schema_route
    arena.previews["/daily"] = daily_preview
    arena.previews["/deal/{deal}"] = deal_preview
    arena.previews["/game/{game}"] = partial(game_preview, arena)


async def page(arena: Arena, site: Site, request: HttpRequest) -> Reply:
    encodings = request.headers.get("accept-encoding")
    if asset := site.asset(request.path, encodings, request.headers.get("if-none-match")):
        return asset
    origin = arena.settings.public_url or f"http://{request.headers.get('host', 'localhost')}"
    status = HTTPStatus.OK if site.is_page(request.path) else HTTPStatus.NOT_FOUND
    return site.page(request.path, await _preview(arena, request), origin, encodings, status)


async def index_route(arena: Arena, request: HttpRequest) -> dict[str, object]:
    """This list."""
    return {
        "routes": {
            pattern: (handler.func if isinstance(handler, partial) else handler).__doc__
            for pattern, handler in sorted(arena.routes.api.items())
        }
    }


async def schema_route(request: HttpRequest) -> Reply:
    """The JSON Schema of the WebSocket protocol."""
    return _schema_reply()


@cache
def _schema_reply() -> Reply:
    return json_reply(protocol_schema())


async def _preview(arena: Arena, request: HttpRequest) -> Preview:
    """The page itself explains what cannot be shown, so a preview that fails is the plain one."""
    try:
        await arena.routes.check_guards(request)
        return await arena.previews.answer(request) or Preview()
    except ValidationError:
        return Preview()
    except Exception as error:
        report(error)
        return Preview()
