"""What a shared link to a game, a deal or the daily shows. It never shows cards."""

from freecell_engine import VARIANTS
from freecell_engine.wording import duration
from freecell_protocol.games import Start
from freecell_server.access.viewing import describe_for
from freecell_server.arena import Arena
from freecell_server.players.wording import marked_name
from freecell_server.transport.http import HttpRequest
from freecell_web.site import Preview


async def daily_preview(request: HttpRequest) -> Preview:
    name = _variant_name(request)
    return Preview(f"Today's {name} deal", "One deal for everyone, and one ranked attempt at it.")


async def deal_preview(request: HttpRequest) -> Preview:
    asked = {name: request.query[name] for name in ("variant", "cells") if name in request.query}
    start = Start.model_validate({**asked, **request.parts}, strict=False)
    title = _deal_name(start.variant, start.cells, start.deal)
    return Preview(title, "Play it, and see how you compare.")


async def game_preview(arena: Arena, request: HttpRequest) -> Preview:
    game = await describe_for(arena, None, await arena.games.get(request.parts["game"]))
    name, subject = (
        marked_name(game.name, game.bot),
        _deal_name(game.variant, game.cells, game.deal),
    )
    if game.day:
        subject = f"the {VARIANTS[game.variant].name} daily of {game.day}"
    if game.status == "playing":
        return Preview(f"{name} is playing {subject}", "Watch live.")
    if game.status != "won":
        return Preview(f"{name} played {subject}", f"{game.home} of 52 cards came home.")
    return Preview(f"{name} won {subject}", f"{duration(game.elapsed_ms)}, {game.moves} moves.")


def _deal_name(variant: str, cells: int | None, number: int | None) -> str:
    game = VARIANTS[variant]
    name = game.name_with(cells)
    return f"{name} deal {number}" if number else name


def _variant_name(request: HttpRequest) -> str:
    return VARIANTS.get(request.query.get("variant", ""), VARIANTS["freecell"]).name
