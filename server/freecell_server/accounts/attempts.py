"""After a merge, the earlier of two attempts at a daily is the one that counts."""

import asyncio

from freecell_engine import VARIANTS
from freecell_server.arena import Arena
from freecell_server.deals.daily import daily_secret
from freecell_server.games.record import Secret
from freecell_server.games.stored import StoredGame, finished_ms
from freecell_server.players.player import Player
from freecell_server.runtime.calendar import add_days
from freecell_server.store.keys import games as keys

#: Attempts are on record this far back. For older days, the scorecard finds the later one.
RECORDED_DAYS = 4


async def carry_attempts(arena: Arena, guest: Player, account: Player) -> None:
    await asyncio.gather(*(_carry(arena, guest, account, secret) for secret in _recent(arena)))


async def games_to_unrank(arena: Arena, guest: Player, account: Player) -> list[StoredGame]:
    """Those that `carry_attempts` would unrank now."""
    secrets = _recent(arena)
    both = (
        arena.store.call("MGET", *(keys.attempt(player.id, secret.id) for secret in secrets))
        for player in (account, guest)
    )
    pairs = zip(*await asyncio.gather(*both), strict=True)
    clashes = (_compare(arena, *pair) for pair in pairs if all(pair) and pair[0] != pair[1])
    return [game for _, game in await asyncio.gather(*clashes) if game]


async def erase_attempts(arena: Arena, player_id: str) -> None:
    await arena.store.call("DEL", *(keys.attempt(player_id, each.id) for each in _recent(arena)))


def _recent(arena: Arena) -> list[Secret]:
    days = [add_days(arena.today(), -back) for back in range(RECORDED_DAYS)]
    return [daily_secret(arena, variant, day) for variant in VARIANTS for day in days]


async def _carry(arena: Arena, guest: Player, account: Player, secret: Secret) -> None:
    brought = await arena.store.call("GET", keys.attempt(guest.id, secret.id))
    if brought is None:
        return
    key = keys.attempt(account.id, secret.id)
    lifetime_ms = keys.attempt_lifetime_ms(secret.until_ms - arena.clock.now())
    own = await arena.store.call("SET", key, brought, "NX", "GET", "PX", lifetime_ms)
    if own in (None, brought):
        return
    first, unranked = await _compare(arena, own, brought)
    if unranked:
        await arena.archive.unrank(unranked.record.id)
    if first != own:
        await arena.store.call("SET", key, first, "PX", lifetime_ms)


async def _compare(arena: Arena, own: str, brought: str) -> tuple[str, StoredGame | None]:
    """The earlier of two attempts, and the game that cannot stay ranked."""
    games = {spent_as: await arena.games.find(spent_as) for spent_as in (own, brought)}
    first, second = sorted(games, key=lambda spent_as: _seen_ms(spent_as, games[spent_as]))
    if later := games[second]:
        return first, later
    if (earlier := games[first]) and _seen_ms(second, None) < _ended_ms(arena, earlier):
        return first, earlier  # they looked at another's cards while it was played
    return first, None


def _seen_ms(spent_as: str, game: StoredGame | None) -> int:
    """When the attempt's game began, or when the deal was spoiled."""
    return game.record.started_ms if game else int(spent_as.partition(":")[2] or 0)


def _ended_ms(arena: Arena, game: StoredGame) -> int:
    return finished_ms(game) if game.over else arena.clock.now()
