"""A player's statistics and bests, read from their scorecards."""

import asyncio
from collections import Counter

from freecell_engine import VARIANTS
from freecell_engine.game import RESTART, UNDO
from freecell_protocol.statistics import (
    Best,
    DealBests,
    GetWonDeals,
    RatingPoint,
    Statistics,
    WonDeals,
)
from freecell_server.arena import Arena
from freecell_server.games.record import GameRecord
from freecell_server.games.timeline import EXPIRE, RESIGN, read_log
from freecell_server.players.player import Player
from freecell_server.results.ratings.ledger import rating_history
from freecell_server.results.statistics.scorecard import Scorecard
from freecell_server.results.statistics.wins import Win
from freecell_server.store.keys import games as keys


async def statistics_of(arena: Arena, player: Player) -> list[Statistics]:
    finished = await asyncio.gather(*(_finished(arena, player, variant) for variant in VARIANTS))
    # Read second: a game leaves the open ones before it reaches a scorecard, so none counts twice.
    unfinished = await _unfinished(arena, player)
    everything = (
        one.model_copy(update={"played": one.played + unfinished[one.variant]}) for one in finished
    )
    return [one for one in everything if one.played or one.ratings]


async def won_deals(arena: Arena, player: Player, request: GetWonDeals) -> WonDeals:
    scorecard = Scorecard(arena.store, player.id, request.variant)
    deals: list[DealBests] = []
    deal = await scorecard.next_deal_won(request.from_deal)
    while deal and len(deals) < request.limit:
        fastest, shortest = map(_best, await scorecard.bests(deal))
        if fastest and shortest:
            deals.append(DealBests(deal=deal, best_time=fastest, fewest_moves=shortest))
        deal = await scorecard.next_deal_won(deal + 1)
    return WonDeals(deals=deals, next=deal)


async def _finished(arena: Arena, player: Player, variant: str) -> Statistics:
    scorecard = Scorecard(arena.store, player.id, variant)
    wins, losses = await scorecard.wins_and_losses()
    fastest, shortest = map(_best, await scorecard.bests())
    daily_streak = await scorecard.daily_streak(arena.today())
    ratings = await rating_history(arena, player.id, variant)
    return Statistics(
        variant=variant,
        played=wins + losses,
        won=wins,
        win_streak=await scorecard.win_streak(),
        longest_win_streak=await scorecard.longest_win_streak(),
        daily_streak=daily_streak.days if daily_streak else 0,
        longest_daily_streak=await scorecard.longest_daily_streak(),
        best_time=fastest,
        fewest_moves=shortest,
        ratings=[RatingPoint(rating=one.value, rated_ms=one.rated_ms) for one in ratings],
    )


async def _unfinished(arena: Arena, player: Player) -> Counter[str]:
    """They count as played, or walking away from a lost game would keep a win rate perfect."""
    lists = await asyncio.gather(*map(arena.games.open_games, player.ids))
    records = [record for each in lists for record in each if record.origin != "position"]
    begun = await asyncio.gather(*(_is_played(arena, record) for record in records))
    return Counter(one.variant for one, played in zip(records, begun, strict=True) if played)


async def _is_played(arena: Arena, record: GameRecord) -> bool:
    if not record.is_practice:
        return True
    log = await arena.store.call("GET", keys.log(record.id)) or ""
    return any(action not in (UNDO, RESTART, RESIGN, EXPIRE) for action, _ in read_log(log))


def _best(win: Win | None) -> Best | None:
    return Best(game=win.game, elapsed_ms=win.elapsed_ms, moves=win.moves) if win else None
