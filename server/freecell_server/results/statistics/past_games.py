"""A player's finished games, a page at a time."""

import asyncio

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.statistics import GetPastGames, PastGame, PastGames
from freecell_server.access.viewing import describe_for
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.results.settlement import standing_of
from freecell_server.store.keys import games as keys


async def past_games(
    arena: Arena, viewer: Player | None, player: Player, request: GetPastGames
) -> PastGames:
    histories = [keys.history(player_id) for player_id in player.ids]
    before = await _position_of(arena, histories, request.before) if request.before else None
    found = await asyncio.gather(
        *(_older(arena, history, before, request.limit + 1) for history in histories)
    )
    ids = [game_id for _, game_id in sorted({one for each in found for one in each}, reverse=True)]
    page = ids[: request.limit]
    shown = [await _shown(arena, viewer, game_id) for game_id in page]
    return PastGames(games=list(filter(None, shown)), next=page[-1] if ids != page else None)


async def _position_of(arena: Arena, histories: list[str], game_id: str) -> tuple[int, str]:
    for history in histories:
        if finished_ms := await arena.store.call("ZSCORE", history, game_id):
            return int(finished_ms), game_id
    raise NotFound("`before` is no finished game of this player")


async def _older(
    arena: Arena, history: str, before: tuple[int, str] | None, limit: int
) -> list[tuple[int, str]]:
    latest = before[0] if before else "+inf"
    # Games can end in the same millisecond, as the dailies of a closing day do.
    limit += await arena.store.call("ZCOUNT", history, latest, latest)
    found = await arena.store.call(
        "ZRANGE", history, latest, "-inf", "BYSCORE", "REV", "LIMIT", 0, limit, "WITHSCORES"
    )
    positions = zip(map(int, found[1::2]), found[::2], strict=True)
    return [position for position in positions if before is None or position < before]


async def _shown(arena: Arena, viewer: Player | None, game_id: str) -> PastGame | None:
    try:
        game = await arena.games.get(game_id)
        described = await describe_for(arena, viewer, game)
    except (Forbidden, NotFound):
        return None
    standing = await standing_of(arena, game.record)
    if standing.state != "counted" and not (viewer and game.record.player in viewer.ids):
        return None
    described = described.model_copy(update={"board": None})
    return PastGame(game=described, standing=standing.state, reason=standing.reason)
