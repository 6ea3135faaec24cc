"""Pages and assets, the protocol's schema, and the list of routes."""

import asyncio
from collections.abc import Awaitable
from functools import cache, partial
from typing import Any
from urllib.parse import unquote

from pydantic import ValidationError
from starlette.responses import Response
from starlette.routing import compile_path

from freecell_protocol.schema import protocol_schema
from freecell_server.arena import Arena
from freecell_server.pages.about import site_route
from freecell_server.pages.openapi import function_of, openapi_document
from freecell_server.pages.previews import daily_preview, deal_preview, game_preview
from freecell_server.runtime.tasks import report
from freecell_server.transport.http import HttpRequest
from freecell_web.replies import Reply
from freecell_web.site import MANIFEST, Preview, Site, reader_language

_site = cache(Site)
_compiled = cache(compile_path)


def install(arena: Arena) -> None:
    arena.routes.get[MANIFEST] = partial(manifest, arena, _site())
    arena.routes.otherwise = partial(page, arena, _site())
    arena.routes.get["/service-worker.js"] = partial(service_worker, arena, _site())
    arena.routes.api["/api/"] = partial(index_route, arena)
    arena.routes.api["/api/schema"] = partial(schema_route, arena)
    arena.routes.api["/api/openapi.json"] = partial(openapi_route, arena)
    arena.routes.api["/api/site"] = partial(site_route, arena)
    arena.previews["/daily"] = daily_preview
    arena.previews["/deal/{deal}"] = deal_preview
    arena.previews["/game/{game}"] = partial(game_preview, arena)


async def manifest(arena: Arena, site: Site, request: HttpRequest) -> Response:
    language = reader_language(request.headers, request.query.get("lang"))
    reply = site.manifest(arena.settings.site_name, language)
    return _response(reply)


async def page(arena: Arena, site: Site, request: HttpRequest) -> Response:
    reply = site.asset(request.path, request.headers) or site.page(
        request.path,
        await _preview(arena, request),
        arena.settings.public_url or f"http://{request.headers.get('host', 'localhost')}",
        request.headers,
        query=request.scope["query_string"].decode(errors="replace"),
        language=reader_language(request.headers, request.query.get("lang")),
        site_name=arena.settings.site_name,
    )
    return _response(reply)


async def service_worker(arena: Arena, site: Site, request: HttpRequest) -> Response:
    reply = site.service_worker(arena.settings.site_name, request.headers)
    return _response(reply)


async def index_route(arena: Arena, request: HttpRequest) -> dict[str, object]:
    """This list."""
    return {
        "routes": {
            pattern: function_of(handler).__doc__
            for pattern, handler in sorted(arena.routes.api.items())
        }
    }


async def schema_route(arena: Arena, request: HttpRequest) -> dict[str, Any]:
    """The JSON Schema of the WebSocket protocol."""
    return await asyncio.shield(arena.part(_schema))


async def openapi_route(arena: Arena, request: HttpRequest) -> dict[str, Any]:
    """These routes, as an OpenAPI document."""
    return await asyncio.shield(arena.part(_openapi))


def _response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, dict(reply.headers))


def _schema(arena: Arena) -> Awaitable[dict[str, Any]]:
    """Made once, and in a thread, since it would hold the loop for a large part of a second."""
    return arena.tasks.spawn(asyncio.to_thread(protocol_schema))


def _openapi(arena: Arena) -> Awaitable[dict[str, Any]]:
    return arena.tasks.spawn(asyncio.to_thread(openapi_document, arena.routes.api))


async def _preview(arena: Arena, request: HttpRequest) -> Preview:
    """The page itself explains what cannot be shown, so a preview that fails is the plain one."""
    try:
        for pattern, preview in arena.previews.items():
            if match := _compiled(pattern)[0].match(request.path):
                request.parts = {name: unquote(part) for name, part in match.groupdict().items()}
                return await arena.routes.guarded(preview, request)
    except ValidationError:
        pass
    except Exception as error:
        report(error)
    return Preview()
