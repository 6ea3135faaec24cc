"""What a shared link to a game, a deal or the daily shows. It never shows cards."""

from freecell_engine import VARIANTS
from freecell_protocol.games import Start
from freecell_server.access.viewing import describe_for
from freecell_server.arena import Arena
from freecell_server.players.wording import marked_name
from freecell_server.transport.http import HttpRequest
from freecell_web.site import Preview
from freecell_words import Phrase, Text

_DAILY = Phrase("preview.daily", "Today's {game} deal")
_DAILY_ABOUT = Phrase("preview.daily_about", "One deal for everyone, and one ranked attempt at it.")
_DEAL = Phrase("preview.deal", "{game} deal {number}")
_DEAL_ABOUT = Phrase("preview.deal_about", "Play it, and see how you compare.")
#: By how the game stands: for a deal, and for a daily.
_GAME = {
    "playing": (
        Phrase("preview.playing", "{name} is playing {deal}"),
        Phrase("preview.playing_daily", "{name} is playing the {game} daily of {day:day}"),
    ),
    "won": (
        Phrase("preview.won", "{name} won {deal}"),
        Phrase("preview.won_daily", "{name} won the {game} daily of {day:day}"),
    ),
    "lost": (
        Phrase("preview.lost", "{name} played {deal}"),
        Phrase("preview.lost_daily", "{name} played the {game} daily of {day:day}"),
    ),
}
_WATCH = Phrase("preview.watch", "Watch live.")
_SCORE = Phrase("preview.score", "{ms:time}, {count} move.", plural="{ms:time}, {count} moves.")
_HOME = Phrase(
    "preview.home", "{count} of 52 cards came home.", plural="{count} of 52 cards came home."
)


async def daily_preview(request: HttpRequest) -> Preview:
    variant = VARIANTS.get(request.query.get("variant", ""), VARIANTS["freecell"])
    return Preview(_DAILY(game=variant.title), _DAILY_ABOUT())


async def deal_preview(request: HttpRequest) -> Preview:
    asked = {name: request.query[name] for name in ("variant", "cells") if name in request.query}
    start = Start.model_validate({**asked, **request.parts}, strict=False)
    return Preview(_deal_name(start.variant, start.cells, start.deal), _DEAL_ABOUT())


async def game_preview(arena: Arena, request: HttpRequest) -> Preview:
    game = await describe_for(arena, None, await arena.games.get(request.parts["game"]))
    name = marked_name(game.name, game.bot)
    of_deal, of_daily = _GAME.get(game.status, _GAME["lost"])
    if game.day:
        title = of_daily(name=name, game=VARIANTS[game.variant].title, day=game.day)
    else:
        title = of_deal(name=name, deal=_deal_name(game.variant, game.cells, game.deal))
    if game.status == "won":
        return Preview(title, _SCORE(ms=game.elapsed_ms, count=game.moves))
    return Preview(title, _WATCH() if game.status == "playing" else _HOME(count=game.home))


def _deal_name(variant: str, cells: int | None, number: int | None) -> Text:
    game = VARIANTS[variant].title_with(cells)
    return _DEAL(game=game, number=str(number)) if number else game
