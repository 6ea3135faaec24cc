"""A tournament that finished after its host's deletion left a list behind for them."""

from freecell_server.arena import Arena
from freecell_server.store.keys.clubs import club
from freecell_server.store.keys.players import player


async def migrate(arena: Arena) -> None:
    async for key in arena.store.scan("fc:{?}:past-tournaments:*"):
        owner = key.split(":")[3]
        is_player = await arena.store.call("HEXISTS", player(owner), "name")
        if not is_player and not await arena.store.call("EXISTS", club(owner)):
            await arena.store.call("DEL", key)
