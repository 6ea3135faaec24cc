"""A player's one attempt at a secret deal."""

import asyncio
from typing import Literal, NamedTuple

from freecell_server.arena import Arena
from freecell_server.games.record import Secret
from freecell_server.games.stored import StoredGame, finished_ms
from freecell_server.players.player import Player
from freecell_server.store.keys import games as keys
from freecell_server.store.keys.tags import is_id


class Attempt(NamedTuple):
    #: "playing" only while it is ranked: one that was given up for a hint or a look is "over".
    state: Literal["open", "playing", "over"]
    game: str | None = None


async def attempt_of(arena: Arena, player: Player, secret_id: str) -> Attempt:
    spent_as = await arena.store.call("GET", keys.attempt(player.id, secret_id))
    if spent_as is None:
        return Attempt("open")
    if not is_id(spent_as):
        return Attempt("over")
    ranked, over = await arena.store.call("HMGET", keys.game(spent_as), "ranked", "over")
    return Attempt("playing" if ranked == "1" and not over else "over", spent_as)


async def spoil_if_open(arena: Arena, player: Player, secret: Secret) -> str | None:
    """Spend an attempt that has not begun. Returns its game if it has."""
    now_ms = arena.clock.now()
    lifetime_ms = keys.attempt_lifetime_ms(secret.until_ms - now_ms)
    spent_as: str | None = await arena.store.call(
        "SET",
        keys.attempt(player.id, secret.id),
        keys.spoiled(now_ms),
        "NX",
        "GET",
        "PX",
        lifetime_ms,
    )
    return spent_as if spent_as and is_id(spent_as) else None


async def erase_attempts(arena: Arena, player_id: str, secrets: list[Secret]) -> None:
    await arena.store.call("DEL", *(keys.attempt(player_id, one.id) for one in secrets))


async def carry_attempt(arena: Arena, guest: Player, account: Player, secret: Secret) -> None:
    """After a merge, the earlier of two attempts is the one that counts."""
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


async def games_to_unrank(
    arena: Arena, guest: Player, account: Player, secrets: list[Secret]
) -> list[StoredGame]:
    """Those that `carry_attempt` would unrank now."""
    both = (
        arena.store.call("MGET", *(keys.attempt(player.id, secret.id) for secret in secrets))
        for player in (account, guest)
    )
    pairs = zip(*await asyncio.gather(*both), strict=True)
    clashes = (_compare(arena, *pair) for pair in pairs if all(pair) and pair[0] != pair[1])
    return [game for _, game in await asyncio.gather(*clashes) if game]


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
