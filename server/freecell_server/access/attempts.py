"""A player's one attempt at a secret deal."""

from typing import Literal, NamedTuple

from freecell_server.arena import Arena
from freecell_server.games.record import Secret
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
