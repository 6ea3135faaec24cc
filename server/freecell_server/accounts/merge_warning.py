"""Telling a player beforehand which ranked results a merge would cost."""

import asyncio
from datetime import date

from freecell_engine import VARIANTS
from freecell_protocol.errors import Confirm
from freecell_server.access.attempts import games_to_unrank
from freecell_server.arena import Arena
from freecell_server.deals.daily import RECORDED_DAYS, recent_dailies
from freecell_server.games.stored import StoredGame
from freecell_server.players.player import Player
from freecell_server.results.statistics.scorecard import Scorecard
from freecell_server.runtime.calendar import add_days

_MOST_NAMED = 3


async def refuse_costly_merge(arena: Arena, guest: Player, account: Player) -> None:
    """Raise `Confirm` if a ranked win, or a ranked game in play, is at stake."""
    costs = [
        _cost(game, guest)
        for game in await games_to_unrank(arena, guest, account, recent_dailies(arena))
        if game.ranked and (not game.over or game.last.status == "won")
    ]
    older = (_older_costs(arena, guest, account, variant) for variant in VARIANTS)
    costs += [cost for each in await asyncio.gather(*older) for cost in each]
    if len(costs) > _MOST_NAMED:
        costs[_MOST_NAMED:] = [f"The same goes for {len(costs) - _MOST_NAMED} more."]
    if costs:
        rule = "Guest and account have seen the same daily, and only the first attempt counts."
        raise Confirm(" ".join([rule, *costs]))


def _cost(game: StoredGame, guest: Player) -> str:
    whose = "this guest's" if game.record.player in guest.ids else "the account's"
    assert game.record.day
    daily = _daily_name(game.record.variant, game.record.day)
    if game.over:
        return f"Merging takes {whose} win in {daily} off the leaderboard."
    return f"Merging makes {whose} unfinished game of {daily} unranked."


async def _older_costs(arena: Arena, guest: Player, account: Player, variant: str) -> list[str]:
    """Scorecards show that both played and one won, but not which of them began first."""
    last_day = add_days(arena.today(), -RECORDED_DAYS)
    brought = await Scorecard(arena.store, guest.id, variant).dailies("2000-01-01", last_day)
    if not brought:
        return []
    own = await Scorecard(arena.store, account.id, variant).dailies(min(brought), max(brought))
    return [
        f"Merging may take a win in {_daily_name(variant, day)} off the leaderboard."
        for day in reversed(brought)
        if day in own and (own[day] or brought[day])
    ]


def _daily_name(variant: str, day: str) -> str:
    when = date.fromisoformat(day)
    return f"the {VARIANTS[variant].name} daily of {when.day} {when:%B}"
