"""Finding a numbered deal on which there is somebody to race."""

import random

from freecell_server.access.secret_deals import secret_of_number
from freecell_server.arena import Arena
from freecell_server.games.result import Result
from freecell_server.players.player import Player
from freecell_server.results.ghosts.choosing import ghosts_on
from freecell_server.results.leaderboards.boards import BoardId
from freecell_server.results.statistics.scorecard import Scorecard, numbered_deal
from freecell_server.store.keys import leaderboards as keys

_MOST_REMEMBERED = 500
_TRIES = 12


async def remember_deal(arena: Arena, result: Result) -> None:
    """Only a hint: `ghost_deal` checks that a deal's board still has a ghost."""
    deal = numbered_deal(result.record)
    if deal and result.record.cells is None and result.counts and not result.player.bot:
        key = keys.won_deals(result.record.variant)
        await arena.store.call("ZADD", key, "GT", result.finished_ms, deal)
        await arena.store.call("ZREMRANGEBYRANK", key, 0, -_MOST_REMEMBERED - 1)


async def ghost_deal(arena: Arena, player: Player, variant: str) -> int | None:
    found = await arena.store.call("ZRANDMEMBER", keys.won_deals(variant), _TRIES)
    scorecard = Scorecard(arena.store, player.id, variant)
    has_won = {deal: await scorecard.next_deal_won(deal) == deal for deal in map(int, found)}
    for deal in sorted(has_won, key=lambda deal: (has_won[deal], random.random())):
        ghosts = await ghosts_on(arena, player, BoardId("deal", variant, str(deal)))
        has_rival = any(ghost.player != player.id for ghost in ghosts)
        if has_rival and not await secret_of_number(arena, deal):
            return deal
    return None
