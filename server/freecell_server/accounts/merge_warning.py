"""Telling a player beforehand which ranked results a merge would cost."""

import asyncio
from collections.abc import Awaitable, Iterable
from functools import reduce

from freecell_engine import VARIANTS
from freecell_protocol.errors import Confirm
from freecell_server.access.attempts import games_to_unrank
from freecell_server.arena import Arena
from freecell_server.deals.daily import RECORDED_DAYS, recent_dailies
from freecell_server.games.stored import StoredGame
from freecell_server.players.player import Player
from freecell_server.results.statistics.scorecard import Scorecard
from freecell_server.runtime.calendar import add_days
from freecell_words import Phrase, Text

_RULE = Phrase(
    "merge.rule", "Guest and account have seen the same deal, and only the first attempt counts."
)
_GUESTS_WIN = Phrase(
    "merge.guests_win",
    "Merging takes this guest's win in the {game} daily of {day:day} off the leaderboard.",
)
_ACCOUNTS_WIN = Phrase(
    "merge.accounts_win",
    "Merging takes the account's win in the {game} daily of {day:day} off the leaderboard.",
)
_GUESTS_GAME = Phrase(
    "merge.guests_game",
    "Merging makes this guest's unfinished game of the {game} daily of {day:day} unranked.",
)
_ACCOUNTS_GAME = Phrase(
    "merge.accounts_game",
    "Merging makes the account's unfinished game of the {game} daily of {day:day} unranked.",
)
_EITHERS_WIN = Phrase(
    "merge.eithers_win",
    "Merging may take a win in the {game} daily of {day:day} off the leaderboard.",
)
_STREAK = Phrase(
    "merge.streak", "This guest has lost a game of {game}, which cuts the account's winning streak."
)
_MORE = Phrase(
    "merge.more", "The same goes for {count} more.", plural="The same goes for {count} more."
)
#: Two whole sentences, one after the other.
_COSTLY = Phrase("merge.costly", "{first} {next}")

_MOST_NAMED = 3
#: A streak that loses fewer wins is not worth a question.
_LEAST_STREAK = 3


async def refuse_costly_merge(arena: Arena, guest: Player, account: Player) -> None:
    """Raise `Confirm` if a ranked game, a streak, or a place in a contest or club is at stake."""
    costs = [
        _cost(game, guest)
        for game in await games_to_unrank(arena, guest, account, recent_dailies(arena))
        if game.ranked and (not game.over or game.last.status == "won")
    ]
    costs += await _all_of(_older_costs(arena, guest, account, one) for one in VARIANTS)
    rule = [_RULE()] if costs else []
    costs += await _all_of(ask(guest, account) for ask in arena.hooks.merge_costs)
    costs += await _all_of(_streak_costs(arena, guest, account, one) for one in VARIANTS)
    if len(costs) > _MOST_NAMED:
        costs[_MOST_NAMED:] = [_MORE(count=len(costs) - _MOST_NAMED)]
    if costs:
        raise Confirm(reduce(lambda text, cost: _COSTLY(first=text, next=cost), rule + costs))


async def _all_of(asked: Iterable[Awaitable[list[Text]]]) -> list[Text]:
    return [cost for each in await asyncio.gather(*asked) for cost in each]


def _cost(game: StoredGame, guest: Player) -> Text:
    is_guests = game.record.player in guest.ids
    if game.over:
        cost = _GUESTS_WIN if is_guests else _ACCOUNTS_WIN
    else:
        cost = _GUESTS_GAME if is_guests else _ACCOUNTS_GAME
    assert game.record.day
    return cost(game=VARIANTS[game.record.variant].title, day=game.record.day)


async def _older_costs(arena: Arena, guest: Player, account: Player, variant: str) -> list[Text]:
    """Scorecards show that both played and one won, but not which of them began first."""
    last_day = add_days(arena.today(), -RECORDED_DAYS)
    guests = await Scorecard(arena.store, guest.id, variant).dailies("2000-01-01", last_day)
    if not guests:
        return []
    own = await Scorecard(arena.store, account.id, variant).dailies(min(guests), max(guests))
    return [
        _EITHERS_WIN(game=VARIANTS[variant].title, day=day)
        for day in reversed(guests)
        if day in own and (own[day] or guests[day])
    ]


async def _streak_costs(arena: Arena, guest: Player, account: Player, variant: str) -> list[Text]:
    guests, own = (Scorecard(arena.store, one.id, variant) for one in (guest, account))
    is_cut = await own.wins_cut_off_by(guests) >= _LEAST_STREAK
    return [_STREAK(game=VARIANTS[variant].title)] if is_cut else []
