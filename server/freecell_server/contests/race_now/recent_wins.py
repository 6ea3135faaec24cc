"""What Race now remembers of results: recent wins, and the deals that each player has seen.

The lists of wins are only hints. A win is checked as it stands before it is offered.
"""

import asyncio
from collections.abc import Iterable
from statistics import median_low
from typing import NamedTuple, Self

from freecell_engine import VARIANTS
from freecell_server.arena import Arena
from freecell_server.contests.rivals.manners import FASTEST_MS
from freecell_server.games.result import Result
from freecell_server.players.player import Player
from freecell_server.players.rivals import strength_of
from freecell_server.store.keys import races as keys

_MOST_OF_A_PLAYER = 15
_MOST_OF_ALL = 300
#: A longer game is dull to race against, and costs more to play back.
_MOST_ACTIONS = 400


class RecentWin(NamedTuple):
    player: str
    game: str
    deal: int
    elapsed_ms: int
    #: One that is no recording still tells its player's pace.
    is_recording: bool

    @classmethod
    def read(cls, text: str) -> Self:
        player, game, deal, elapsed_ms, is_recording = text.split()
        return cls(player, game, int(deal), int(elapsed_ms), is_recording == "1")

    def write(self) -> str:
        return f"{self.player} {self.game} {self.deal} {self.elapsed_ms} {self.is_recording:d}"


def can_be_raced(result: Result) -> bool:
    """Whether a result is fit to be a recording, whatever its present standing."""
    record = result.record
    if result.game.ranked:
        return True
    # An unrated race on a fresh deal is unranked only because that deal has no board. Fair play
    # does not judge its wins, so one that is faster than the strongest rival is left out.
    is_fresh_race = record.secret is not None and record.secret.contest == ("race", record.race)
    return is_fresh_race and result.elapsed_ms >= FASTEST_MS


def is_in_good_standing(result: Result) -> bool:
    """Whether it is a person's, and neither it nor its player is in doubt."""
    return result.standing.state == "counted" and not (result.player.banned or result.player.bot)


async def project(arena: Arena, result: Result) -> None:
    record, player = result.record, result.player
    if record.deal is None or strength_of(player.id):
        return
    await arena.store.call("SADD", keys.seen_deals(player.id), record.deal)
    if result.won and record.cells is None and not record.terms.offline:
        await _note_win(arena, result, record.deal)
    if not await arena.players.is_present(player.id):  # erased while this ran
        await erase(arena, player)


async def wins_of(arena: Arena, player_ids: Iterable[str], variant: str) -> list[RecentWin]:
    lists = (_read(arena, keys.recent_wins(id_, variant)) for id_ in player_ids)
    return [win for wins in await asyncio.gather(*lists) for win in wins]


async def wins_of_all(arena: Arena, variant: str) -> list[RecentWin]:
    return await _read(arena, keys.all_recent_wins(variant))


async def pace_of(arena: Arena, player_id: str, variant: str) -> int | None:
    """The usual time of a player's recent wins. None before the first."""
    times = [win.elapsed_ms for win in await wins_of(arena, [player_id], variant)]
    return median_low(times) if times else None


async def unseen(arena: Arena, player: Player, deals: set[int]) -> set[int]:
    fresh = [*deals - {game.deal for game in await arena.games.open_games(*player.ids)}]
    seen = await arena.store.call("SMISMEMBER", keys.seen_deals(player.id), *fresh) if fresh else []
    return {deal for deal, is_seen in zip(fresh, seen, strict=True) if not is_seen}


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    if deals := await arena.store.call("SMEMBERS", keys.seen_deals(guest.id)):
        await arena.store.call("SADD", keys.seen_deals(account.id), *deals)


async def erase(arena: Arena, player: Player) -> None:
    lists = (keys.recent_wins(player.id, variant) for variant in VARIANTS)
    await arena.store.call("UNLINK", keys.seen_deals(player.id), *lists)
    for variant in VARIANTS:
        wins = await wins_of_all(arena, variant)
        if own := [win.write() for win in wins if win.player == player.id]:
            await arena.store.call("ZREM", keys.all_recent_wins(variant), *own)


async def _note_win(arena: Arena, result: Result, deal: int) -> None:
    record, game = result.record, result.game
    win = RecentWin(result.player.id, record.id, deal, result.elapsed_ms, can_be_raced(result))
    own = keys.recent_wins(result.player.id, record.variant)
    await arena.store.call("ZREM", own, win._replace(is_recording=not win.is_recording).write())
    is_unhelped = game.ranked or record.terms.help == "forbidden"
    if is_unhelped and game.seq <= _MOST_ACTIONS:
        await _add(arena, own, win, result.finished_ms, _MOST_OF_A_PLAYER)
        if win.is_recording and is_in_good_standing(result):
            shared = keys.all_recent_wins(record.variant)
            await _add(arena, shared, win, result.finished_ms, _MOST_OF_ALL)


async def _add(arena: Arena, key: str, win: RecentWin, at_ms: int, most: int) -> None:
    await asyncio.gather(
        arena.store.call("ZADD", key, at_ms, win.write()),
        arena.store.call("ZREMRANGEBYRANK", key, 0, -most - 1),
    )


async def _read(arena: Arena, key: str) -> list[RecentWin]:
    return list(map(RecentWin.read, await arena.store.call("ZRANGE", key, 0, -1)))
