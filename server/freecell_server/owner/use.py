"""How much the server is played, as counts by day. A count that a crash loses stays lost."""

import asyncio
from collections import Counter, defaultdict

from freecell_protocol.owner import Use, UseOfDay
from freecell_server.accounts.own_games import has_results
from freecell_server.arena import Arena
from freecell_server.games.record import GameRecord
from freecell_server.players.player import Player
from freecell_server.runtime.calendar import add_days
from freecell_server.store.keys import owner as keys
from freecell_server.store.keys.players import player as player_key

_COUNTS = ("players", "newcomers", "came_back", "games", "puzzles")
_FIRST = ":first"


async def count_game(arena: Arena, record: GameRecord) -> None:
    await _count_play(arena, record.player, "games")


async def count_puzzle(arena: Arena, player_id: str) -> None:
    await _count_play(arena, player_id, "puzzles")


async def count_stored_games(arena: Arena) -> None:
    """Work the counts out anew. Games that were never played, or were deleted, are missing."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    earliest = arena.calendar.day_at(arena.clock.now() - keys.USE_LIFETIME_MS)
    for player_id in {key.rpartition(":")[2] async for key in arena.store.scan(player_key("*"))}:
        player = await arena.players.get(player_id)
        if player is None or player.id != player_id or player.bot:
            continue
        if games := await _games_by_day(arena, player):
            for day, count in games.items():
                counts[day].update(players=1, games=count)
            counts[min(games)].update(newcomers=1, came_back=int(len(games) > 1))
            mark = max(games) + _FIRST * (len(games) == 1)
            await arena.store.call(
                "SET", keys.last_played(player.id), mark, "PX", keys.USE_LIFETIME_MS
            )
    for day in (one for one in counts if one > earliest):
        fields = (word for name, count in counts[day].items() for word in (name, str(count)))
        await arena.store.call("HSET", keys.use(day), *fields)
        await arena.store.call("PEXPIRE", keys.use(day), keys.USE_LIFETIME_MS)


async def read_use(arena: Arena, days: int) -> Use:
    async def of_day(day: str) -> UseOfDay:
        counts = await arena.store.call("HMGET", keys.use(day), *_COUNTS)
        return UseOfDay(
            day=day, **{name: int(one or 0) for name, one in zip(_COUNTS, counts, strict=True)}
        )

    today = arena.today()
    return Use(days=await asyncio.gather(*(of_day(add_days(today, -back)) for back in range(days))))


async def forget(arena: Arena, player: Player) -> None:
    await arena.store.call("DEL", keys.last_played(player.id))


async def _games_by_day(arena: Arena, player: Player) -> Counter[str]:
    starts_ms = {one.id: one.started_ms for one in await arena.games.open_games(*player.ids)}
    for owner_id in player.ids:
        async for game_ids in arena.archive.pages(owner_id):
            games = await asyncio.gather(*map(arena.games.find, game_ids))
            starts_ms |= {game.record.id: game.record.started_ms for game in games if game}
    return Counter(map(arena.calendar.day_at, starts_ms.values()))


async def _count_play(arena: Arena, player_id: str, what: str) -> None:
    today, mark = arena.today(), keys.last_played(player_id)
    last = await arena.store.call("GET", mark)
    if not (last or "").startswith(today):
        player = await arena.players.get(player_id)
        if player is None or player.bot:
            return
        await _count_player(arena, player, today, last)
    await _add(arena, today, what)


async def _count_player(arena: Arena, player: Player, today: str, last: str | None) -> None:
    is_new = last is None and not await has_results(arena, player)
    mark = (keys.last_played(player.id), today + _FIRST * is_new)
    if await arena.store.call("SET", *mark, "PX", keys.USE_LIFETIME_MS, "GET") != last:
        return  # another of their games has just counted them
    await _add(arena, today, "players")
    if is_new:
        await _add(arena, today, "newcomers")
    elif last and last.endswith(_FIRST):
        await _add(arena, last.removesuffix(_FIRST), "came_back")


async def _add(arena: Arena, day: str, what: str) -> None:
    if await arena.store.call("HINCRBY", keys.use(day), what, 1) == 1:
        await arena.store.call("PEXPIRE", keys.use(day), keys.USE_LIFETIME_MS)
