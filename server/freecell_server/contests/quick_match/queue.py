"""The seekers of each game, in Redis. Any process may pair two of them."""

import asyncio
from pathlib import Path

from freecell_server.access.friendships import is_blocked
from freecell_server.arena import Arena
from freecell_server.contests.quick_match.pairing import nearest_opponent
from freecell_server.contests.quick_match.seats import free_seat, take_seat
from freecell_server.contests.races.storage import NOW
from freecell_server.players.player import Player
from freecell_server.store import Script
from freecell_server.store.keys import races as keys
from freecell_server.store.keys.tags import new_id
from freecell_server.store.model import StoredModel
from freecell_server.store.replies import paired

SEEK = Script(Path(__file__).with_name("seek.lua"), NOW)
WAITING = Script(Path(__file__).with_name("waiting.lua"), NOW)
PAIR = Script(Path(__file__).with_name("pair.lua"))

#: How many seekers are looked at on each side: more than one, since the nearest may be blocked.
_NEIGHBOURS = 4


class Match(StoredModel):
    """Two seekers who have been paired. Either one's process can make the race from this."""

    race: str
    #: By player.
    ratings: dict[str, int]


class Queue:
    def __init__(self, arena: Arena, variant: str) -> None:
        self._arena = arena
        self._store = arena.store
        self._variant = variant
        self._keys = (keys.seekers(variant), keys.seeker_leases(variant))

    async def seek(self, player: Player, rating: int, waited_ms: int) -> Match | None:
        """Stay in the queue for one more lease, unless there is a match."""
        names = [*self._keys, self._match(player.id)]
        found = await self._store.run(SEEK, names, [player.id, rating, keys.LEASE_MS, _NEIGHBOURS])
        if isinstance(found, str):
            return Match.model_validate_json(found)
        others = {other: int(score) for other, score in paired(found).items()}
        del others[player.id]
        while opponent := nearest_opponent(rating, waited_ms, others):
            ratings = {opponent: others.pop(opponent), player.id: rating}
            match = Match(race=new_id(), ratings=ratings)
            if await self._may_meet(player, opponent) and await self._make(match):
                return match
        return None

    async def has_opponent(self, player: Player) -> bool:
        """Whether someone whom the player could meet is looking now."""
        _, leases = self._keys
        for other_id in await self._store.run(WAITING, [leases], [2 * _NEIGHBOURS]):
            if other_id not in player.ids and await self._may_meet(player, other_id):
                return True
        return False

    async def withdraw(self, player_id: str) -> Match | None:
        """Leave the queue. Returns the match that was made just before, if one was."""
        await asyncio.gather(*(self._store.call("ZREM", key, player_id) for key in self._keys))
        found = await self._store.call("GET", self._match(player_id))
        return Match.model_validate_json(found) if found else None

    async def take_up(self, player_id: str) -> None:
        """The player has joined their match's race, so the match need not be kept."""
        await self._store.call("DEL", self._match(player_id))

    async def _make(self, match: Match) -> bool:
        # In one order, so that of two seekers who pair each other at once, one gets both seats.
        players, seated = sorted(match.ratings), []
        for player_id in players:
            if not await take_seat(self._arena, player_id, match.race):
                break
            seated.append(player_id)
        names = [*self._keys, *map(self._match, players)]
        arguments: list[str | int] = [*players, match.model_dump_json(), keys.MATCH_LIFETIME_MS]
        if seated == players and await self._store.run(PAIR, names, arguments):
            return True
        for player_id in seated:
            await free_seat(self._arena, player_id, match.race)
        return False

    async def _may_meet(self, player: Player, other_id: str) -> bool:
        other = await self._arena.players.get(other_id)
        return other is not None and not await is_blocked(self._arena, player, other)

    def _match(self, player_id: str) -> str:
        return keys.match(self._variant, player_id)
