"""Requests, routes and jobs."""

from freecell_server.arena import Arena


def install(arena: Arena) -> None:
    pass
