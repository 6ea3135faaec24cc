"""Whom the solver may help with a position, and what the help costs."""

import asyncio

from freecell_engine import Board
from freecell_protocol.errors import Forbidden
from freecell_server.access.attempts import spoil_if_open
from freecell_server.access.recognition import Fingerprint
from freecell_server.access.secret_deals import secret_of_position
from freecell_server.arena import Arena
from freecell_server.players.player import Player


async def check_help(arena: Arena, player: Player, start: Board, *, game: str = "") -> list[str]:
    """Refuse help while the player is in a race or a ranked daily on the deal of `start`.

    Returns their ranked practice games on that deal. The game that asks, `game`, is left out.
    """
    fingerprint = Fingerprint(start)
    practice = []
    for records in await asyncio.gather(*map(arena.games.open_games, player.ids)):
        for record in records:
            if record.id == game or not fingerprint.matches(record.start()):
                continue
            other = await arena.games.find(record.id)
            if other is None or other.over:
                continue
            if record.race or (other.ranked and not record.is_practice):
                raise Forbidden("The solver cannot help while your race or daily on this deal runs")
            if other.ranked:
                practice.append(record.id)
    return practice


async def charge_for_help(arena: Arena, player: Player, start: Board, *, game: str = "") -> None:
    """Call this just before an answer of the solver is sent: no ranking on its deal survives."""
    if not game:  # starting a game has paid for the look
        await charge_for_look(arena, player, start)
    for other in await check_help(arena, player, start, game=game):
        await arena.games.unrank(other)


async def charge_for_look(arena: Arena, player: Player, position: Board) -> bool:
    """Seeing a secret deal spends an attempt that has not begun. Returns whether it is one."""
    secret = await secret_of_position(arena, position)
    if secret:
        await spoil_if_open(arena, player, secret)
    return secret is not None
