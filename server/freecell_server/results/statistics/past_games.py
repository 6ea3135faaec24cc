"""A player's finished games, a page at a time."""

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.statistics import GetPastGames, PastGame, PastGames
from freecell_server.access.viewing import describe_for
from freecell_server.arena import Arena
from freecell_server.games.record import rules_key
from freecell_server.games.stored import finished_ms, is_played
from freecell_server.players.player import Player
from freecell_server.results.statistics.scorecard import Scorecard
from freecell_server.results.statistics.trends import TrendLines
from freecell_words import Phrase

_UNKNOWN_BEFORE = Phrase("profile.unknown_before", "`before` is no finished game of this player")


async def past_games(
    arena: Arena, viewer: Player | None, player: Player, request: GetPastGames
) -> PastGames:
    before = await arena.archive.finish_of(player.ids, request.before) if request.before else None
    if request.before and before is None:
        raise NotFound(_UNKNOWN_BEFORE())
    rules = request.variant and rules_key(request.variant, request.cells)
    if rules and request.result == "unwon":
        ids = await TrendLines(arena.store, player.id, rules).unwon(before, request.limit + 1)
    elif rules:
        scorecard = Scorecard(arena.store, player.id, rules)
        ids = await scorecard.latest(before, request.limit + 1, request.result)
    else:
        ids = [
            one.game for one in await arena.archive.latest(player.ids, before, request.limit + 1)
        ]
    page = ids[: request.limit]
    shown = [await _shown(arena, viewer, game_id) for game_id in page]
    return PastGames(games=list(filter(None, shown)), next=page[-1] if ids != page else None)


async def _shown(arena: Arena, viewer: Player | None, game_id: str) -> PastGame | None:
    try:
        game = await arena.games.get(game_id)
        described = await describe_for(arena, viewer, game)
    except (Forbidden, NotFound):
        return None
    standing = await arena.archive.standing(game.record)
    is_own = viewer is not None and game.record.player in viewer.ids
    if not is_played(game) or (standing.state != "counted" and not is_own):
        return None
    place = await arena.archive.place(game.record)
    return PastGame(
        game=described.model_copy(update={"board": None}),
        standing=standing.state,
        reason=standing.english_reason,
        reason_text=standing.reason,
        finished_ms=finished_ms(game),
        place=place.place if place else None,
        of=place.of if place else None,
    )
