"""The request and route for medals, and their part in settling, merging and deleting."""

from functools import partial

from freecell_protocol.achievements import GetMedals, Medals
from freecell_server.arena import Arena
from freecell_server.games.record import ALL_RULES, rules_key
from freecell_server.players.player import Player
from freecell_server.results.medals.awarding import (
    carry_medals,
    erase_medals,
    medals_of,
    note_rush,
    note_win,
)
from freecell_server.results.statistics.grading import grade_later
from freecell_server.results.statistics.subjects import is_hidden, subject_of
from freecell_server.results.statistics.trends import TrendLines
from freecell_server.transport.http import HttpRequest, reads
from freecell_server.transport.session import Session


def install(arena: Arena) -> None:
    arena.requests.on(GetMedals, partial(get_medals, arena))
    arena.routes.api["/api/players/{name}/medals"] = partial(medals_route, arena)
    arena.hooks.win_recorded.append(partial(note_win, arena))
    arena.hooks.rush_settled.append(partial(note_rush, arena))
    arena.hooks.player_merged.append(partial(carry_medals, arena))
    arena.hooks.player_erased.append(partial(erase_medals, arena))
    arena.hooks.exports["medals"] = partial(_export, arena)


async def get_medals(arena: Arena, session: Session, request: GetMedals) -> Medals:
    player = await subject_of(arena, session.player, request.name)
    if player.id == session.player.id:
        await _grade_past_games(arena, player)
    return await _shown(arena, player, session.player)


@reads(GetMedals)
async def medals_route(arena: Arena, request: HttpRequest) -> Medals:
    """Every medal, and when a player earned it."""
    return await _shown(arena, await subject_of(arena, None, request.read(GetMedals).name), None)


async def _shown(arena: Arena, player: Player, viewer: Player | None) -> Medals:
    return Medals(medals=[] if is_hidden(player, viewer) else await medals_of(arena, player))


async def _grade_past_games(arena: Arena, player: Player) -> None:
    """Some medals wait for a deal's par or grade."""
    for rules in (rules_key(*one) for one in ALL_RULES):
        if await TrendLines(arena.store, player.id, rules).latest_ungraded():
            await grade_later(arena, player.id, rules)


async def _export(arena: Arena, player: Player) -> dict[str, int]:
    return {one.key: one.earned_ms for one in await medals_of(arena, player) if one.earned_ms}
