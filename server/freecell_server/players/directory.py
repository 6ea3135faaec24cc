"""Players in Redis: making guests, knowing them again, and looking them up."""

import asyncio
import hashlib
import secrets
from collections.abc import Iterable

from freecell_protocol.errors import Conflict, Unauthorized
from freecell_server.clock import Clock
from freecell_server.players.names import clean_name, fold, guest_name
from freecell_server.players.player import Player
from freecell_server.store import Store
from freecell_server.store.keys import players as keys
from freecell_server.store.keys.tags import is_id, new_id


class Players:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    async def get(self, player_id: str) -> Player | None:
        """The player who now has this id's games, or None if there is none."""
        if not is_id(player_id):
            return None
        name, bot, banned = await self._store.call(
            "HMGET", keys.player(player_id), "name", "bot", "banned"
        )
        return None if name is None else Player(player_id, name, bot == "1", banned is not None)

    async def get_many(self, player_ids: Iterable[str]) -> dict[str, Player]:
        ids = list(set(player_ids))
        found = await asyncio.gather(*map(self.get, ids))
        return {id_: player for id_, player in zip(ids, found, strict=True) if player}

    async def named(self, name: str) -> Player | None:
        return await self.get(await self._store.call("GET", keys.name(fold(name))) or "")

    async def create_guest(self, name: str | None, *, bot: bool) -> Player:
        player_id = new_id()
        chosen = guest_name() if name is None else clean_name(name)
        while not await self._store.call("SET", keys.name(fold(chosen)), player_id, "NX"):
            if name is not None:
                raise Conflict("That name is taken")
            chosen = guest_name()
        fields = ("name", chosen, "bot", int(bot), "created_ms", self._clock.now())
        await self._store.call("HSET", keys.player(player_id), *fields)
        return Player(player_id, chosen, bot)

    async def issue_token(self, player_id: str) -> str:
        token = f"{player_id}.{secrets.token_urlsafe(24)}"
        await self._store.call("HSET", keys.tokens(player_id), _digest(token), self._clock.now())
        return token

    async def authenticate(self, token: str) -> Player:
        player = await self.get(token.partition(".")[0])
        if not player or not await self._store.call("HGET", keys.tokens(player.id), _digest(token)):
            raise Unauthorized("This token is not known. Connect without one to play as a guest")
        return player


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
