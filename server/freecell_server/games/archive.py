"""Finished games: each player's history of them, and their standings and places."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import NamedTuple

from freecell_server.games.record import GameRecord
from freecell_server.games.result import Standing
from freecell_server.games.storage import SETTLE_JOB, GameStorage
from freecell_server.games.stored import ArchivedGame, OpenGame, finished_ms, is_played
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.store import Script, Store
from freecell_server.store.keys import games as keys
from freecell_server.store.keys.shared import jobs

ARCHIVE, REPACK, RESTAND = (
    Script(Path(__file__).with_name(f"{name}.lua")) for name in ("archive", "repack", "restand")
)

_PAGE = 100


class Finish(NamedTuple):
    """Where a game stands in a history. Games can end in the same millisecond."""

    finished_ms: int
    game: str


class Place(NamedTuple):
    """Where a game came in its contest, which is kept longer than the contest is."""

    place: int
    of: int


class Archive:
    """Methods that take an `owner_id` see the games begun under that one id. A player who has
    taken in guests has several: `Player.ids`."""

    def __init__(self, store: Store, games: GameStorage) -> None:
        self._store = store
        self._games = games

    async def add(self, game: OpenGame, standing: Standing | None) -> bool:
        """Returns False if the stored game is no longer this one."""
        game_id, owner_id = game.record.id, game.record.player
        names = [keys.game(game_id), keys.log(game_id), keys.archive(game_id)]
        names += [keys.open_games(owner_id), keys.history(owner_id), keys.standings(owner_id)]
        arguments: list[str | bytes | int] = [game_id, game.tip, int(game.ranked)]
        arguments += [ArchivedGame.of(game).pack(), finished_ms(game)]
        arguments += [int(is_played(game)), keys.UNPLAYED_ARCHIVE_LIFETIME_MS]
        arguments += [standing.model_dump_json()] if standing else []
        return bool(await self._store.run(ARCHIVE, names, arguments))

    async def unrank(self, game_id: str) -> None:
        """Take a game's ranking away, even after its end."""
        await self._games.unrank(game_id, even_if_over=True)
        game = await self._games.find(game_id)
        if isinstance(game, ArchivedGame) and game.ranked:
            names = [keys.archive(game_id), jobs(game_id[0])]
            arguments = (game.unranked().pack(), job_name(SETTLE_JOB, game_id))
            await self._store.run(REPACK, names, arguments)

    async def standing(self, record: GameRecord) -> Standing:
        found = await self._store.call("HGET", keys.standings(record.player), record.id)
        return Standing.model_validate_json(found) if found else Standing()

    async def set_standing(self, record: GameRecord, standing: Standing) -> None:
        """Also queues the game's settlement again, which brings the projections into line."""
        names = [keys.standings(record.player), jobs(record.id[0])]
        arguments = [record.id, standing.model_dump_json(), job_name(SETTLE_JOB, record.id)]
        await self._store.run(RESTAND, names, arguments)

    async def place(self, record: GameRecord) -> Place | None:
        found = await self._store.call("HGET", keys.places(record.player), record.id)
        return Place(*map(int, found.split("/"))) if found else None

    async def set_place(self, owner_id: str, game_id: str, place: Place) -> None:
        await self._store.call("HSET", keys.places(owner_id), game_id, "{}/{}".format(*place))

    async def has_games(self, owner_id: str) -> bool:
        return bool(await self._store.call("EXISTS", keys.history(owner_id)))

    async def finish_of(self, owner_ids: Sequence[str], game_id: str) -> Finish | None:
        for owner_id in owner_ids:
            if at_ms := await self._store.call("ZSCORE", keys.history(owner_id), game_id):
                return Finish(int(float(at_ms)), game_id)
        return None

    async def latest(
        self, owner_ids: Sequence[str], before: Finish | None, limit: int
    ) -> list[Finish]:
        """Newest first."""
        found = await asyncio.gather(*(self._latest(one, before, limit) for one in owner_ids))
        return sorted((one for each in found for one in each), reverse=True)[:limit]

    async def oldest(self, owner_id: str, offset: int, limit: int) -> list[str]:
        name = keys.history(owner_id)
        return list(await self._store.call("ZRANGE", name, offset, offset + limit - 1))

    async def pages(self, owner_id: str) -> AsyncIterator[list[str]]:
        """All the ids, oldest first."""
        offset = 0
        while game_ids := await self.oldest(owner_id, offset, _PAGE):
            yield game_ids
            offset += len(game_ids)

    async def owners(self) -> set[str]:
        """Every id that has a history. This reads through all keys."""
        return {name.rpartition(":")[2] async for name in self._store.scan(keys.history("*"))}

    async def erase_page(self, owner_id: str) -> bool:
        """Erase some of the games. Returns whether any may be left."""
        if game_ids := await self.oldest(owner_id, 0, _PAGE):
            await self._store.call("DEL", *map(keys.archive, game_ids))
            await self._store.call("ZREM", keys.history(owner_id), *game_ids)
        if len(game_ids) == _PAGE:
            return True
        await self._store.call("UNLINK", keys.standings(owner_id), keys.places(owner_id))
        return False

    async def _latest(self, owner_id: str, before: Finish | None, limit: int) -> list[Finish]:
        history, latest = keys.history(owner_id), before.finished_ms if before else "+inf"
        limit += await self._store.call("ZCOUNT", history, latest, latest)
        found = await self._store.call(
            "ZRANGE", history, latest, "-inf", "BYSCORE", "REV", "LIMIT", 0, limit, "WITHSCORES"
        )
        finishes = map(Finish, map(int, found[1::2]), found[::2])
        return [one for one in finishes if before is None or one < before]
