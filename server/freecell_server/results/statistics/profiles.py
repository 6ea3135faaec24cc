"""A player's statistics and bests, read from their scorecards."""

import asyncio
from collections import Counter
from typing import Any

from freecell_protocol.statistics import (
    Best,
    DealBests,
    GetWonDeals,
    RatingPoint,
    Statistics,
    WonDeals,
)
from freecell_server.arena import Arena
from freecell_server.games.record import ALL_RULES, rules_key
from freecell_server.players.player import Player
from freecell_server.results.ratings.ledger import rating_history
from freecell_server.results.statistics.runs import Runs
from freecell_server.results.statistics.scorecard import Scorecard
from freecell_server.results.statistics.wins import Win

_NOTHING_PLAYED: dict[str, Any] = {
    **dict.fromkeys(("played", "won", "win_streak", "longest_win_streak"), 0),
    **dict.fromkeys(("daily_streak", "longest_daily_streak", "held", "longest_gauntlet"), 0),
    "best_time": None,
    "fewest_moves": None,
    "ratings": [],
}


async def statistics_of(arena: Arena, player: Player) -> list[Statistics]:
    """One for each variant and number of cells that the player has played."""
    finished = await asyncio.gather(*(_finished(arena, player, *rules) for rules in ALL_RULES))
    # Read second: a game leaves the open ones before it reaches a scorecard, so none counts twice.
    unfinished = await _unfinished(arena, player)
    everything = (
        one.model_copy(update={"played": one.played + unfinished[one.variant, one.cells]})
        for one in finished
    )
    return [one for one in everything if one.played or one.held or one.ratings]


async def won_deals(arena: Arena, player: Player, request: GetWonDeals) -> WonDeals:
    scorecard = Scorecard(arena.store, player.id, rules_key(request.variant, request.cells))
    deals: list[DealBests] = []
    deal = await scorecard.next_deal_won(request.from_deal)
    while deal and len(deals) < request.limit:
        fastest, shortest = map(_best, await scorecard.bests(deal))
        if fastest and shortest:
            deals.append(DealBests(deal=deal, best_time=fastest, fewest_moves=shortest))
        deal = await scorecard.next_deal_won(deal + 1)
    return WonDeals(deals=deals, next=deal)


async def _finished(arena: Arena, player: Player, variant: str, cells: int | None) -> Statistics:
    scorecard = Scorecard(arena.store, player.id, rules_key(variant, cells))
    ratings = await rating_history(arena, player.id, variant) if cells is None else []
    if not ratings and not await scorecard.exists():
        return Statistics(variant=variant, cells=cells, **_NOTHING_PLAYED)
    wins, losses, held = await scorecard.won_lost_and_held()
    fastest, shortest = map(_best, await scorecard.bests())
    daily_streak = await scorecard.daily_streak(arena.today())
    gauntlet = await Runs(arena.store, player.id, variant).longest() if cells is None else None
    return Statistics(
        variant=variant,
        cells=cells,
        played=wins + losses,
        won=wins,
        held=held,
        win_streak=await scorecard.win_streak(),
        longest_win_streak=await scorecard.longest_win_streak(),
        daily_streak=daily_streak.days if daily_streak else 0,
        longest_daily_streak=await scorecard.longest_daily_streak(),
        longest_gauntlet=gauntlet.wins if gauntlet else 0,
        best_time=fastest,
        fewest_moves=shortest,
        ratings=[RatingPoint(rating=one.value, rated_ms=one.rated_ms) for one in ratings],
    )


async def _unfinished(arena: Arena, player: Player) -> Counter[tuple[str, int | None]]:
    """They count as played, or walking away from a lost game would keep a win rate perfect."""
    records = [one for one in await arena.games.open_games(*player.ids) if one.terms.counted]
    moved = await asyncio.gather(*(arena.games.has_move(record.id) for record in records))
    return Counter(
        (record.variant, record.cells)
        for record, has_move in zip(records, moved, strict=True)
        if has_move or not record.terms.practice
    )


def _best(win: Win | None) -> Best | None:
    return win.best if win else None
