"""Games in Redis."""

import asyncio
from collections.abc import AsyncIterator, Callable
from hashlib import blake2b
from itertools import chain
from pathlib import Path
from typing import Any

from freecell_protocol.errors import Limit, NotFound
from freecell_server.games.checkpoints import Checkpoints
from freecell_server.games.record import GameRecord
from freecell_server.games.stored import ArchivedGame, OpenGame, StoredGame
from freecell_server.games.timeline import has_move
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.store import Script, Store
from freecell_server.store.keys import games as keys
from freecell_server.store.keys.shared import jobs
from freecell_server.store.keys.tags import is_id
from freecell_words import Phrase

_TOO_MANY = Phrase(
    "game.too_many_open", "You have {limit} unfinished games. Finish or give up one first"
)
NO_SUCH_GAME = Phrase("game.not_found", "There is no such game")

CREATE, APPEND, LOAD, UNRANK = (
    Script(Path(__file__).with_name(f"{name}.lua"))
    for name in ("create", "append", "load", "unrank")
)

SETTLE_JOB = "settle"
EXPIRE_JOB = "expire"

#: On a game's channel: who may see the game has changed.
ACCESS_CHANGED = b"access"

#: The cap never keeps a player from a contest.
MOST_OPEN_GAMES = 200


class AlreadyAttempted(Exception):
    """The player's one attempt at this secret deal is spent."""


def next_tip(tip: str, actions: str) -> str:
    return blake2b((tip + actions).encode(), digest_size=8).hexdigest()


class GameStorage:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.checkpoints = Checkpoints()

    async def create(
        self, record: GameRecord, *, ranked: bool, as_attempt: bool, whole_log: str | None = None
    ) -> bool:
        """Store a new game, and say whether this call made it.

        A game on a secret deal is the player's attempt at it, or else spoils an unspent one.
        With `whole_log`, which must have been checked, it is over from the start.
        """
        names = [keys.game(record.id), keys.archive(record.id)]
        names += [keys.open_games(record.player), jobs(record.id[0]), keys.log(record.id)]
        arguments: list[str | int] = [record.id, record.to_json(), int(ranked)]
        arguments += [int(record.terms.practice), MOST_OPEN_GAMES]
        if whole_log:
            arguments += [job_name(SETTLE_JOB, record.id), 0, 1, whole_log]
        else:
            arguments += [job_name(EXPIRE_JOB, record.id), record.expires_ms(0), 0, ""]
        if secret := record.secret:
            names.append(keys.attempt(record.player, secret.id))
            arguments.append(record.id if as_attempt else keys.spoiled(record.started_ms))
            arguments.append(keys.attempt_lifetime_ms(secret.until_ms - record.started_ms))
        outcome = await self._store.run(CREATE, names, arguments)
        if outcome == "attempted":
            raise AlreadyAttempted
        if outcome == "full":
            raise Limit(_TOO_MANY(limit=MOST_OPEN_GAMES))
        return bool(outcome == "created")

    async def find(self, game_id: str) -> StoredGame | None:
        if not is_id(game_id):
            return None
        names = [keys.game(game_id), keys.log(game_id), keys.archive(game_id)]
        found = await self._store.run_bytes(LOAD, names)
        if not isinstance(found, list):
            return None if found is None else ArchivedGame.unpack(found)
        record, ranked, over, tip, helped, log = found
        return OpenGame(
            GameRecord.model_validate_json(record),
            ranked=ranked == b"1",
            log=log.decode(),
            over=over is not None,
            tip=tip.decode(),
            helped=helped is not None,
        )

    async def get(self, game_id: str) -> StoredGame:
        if game := await self.find(game_id):
            return game
        raise NotFound(NO_SUCH_GAME())

    async def open_games(self, *player_ids: str) -> list[GameRecord]:
        """Newest first. One that has just ended stays listed until it is settled."""
        replies = [self._store.call("HVALS", keys.open_games(one)) for one in player_ids]
        texts = chain.from_iterable(await asyncio.gather(*replies))
        records = map(GameRecord.model_validate_json, texts)
        return sorted(records, key=lambda record: record.started_ms, reverse=True)

    async def all_open_games(self) -> AsyncIterator[str]:
        """The ids of everyone's. This reads through all keys."""
        async for name in self._store.scan(keys.open_games("*")):
            for game_id in await self._store.call("HKEYS", name):
                yield game_id

    async def has_open_games(self, player_id: str) -> bool:
        return bool(await self._store.call("EXISTS", keys.open_games(player_id)))

    async def has_move(self, game_id: str) -> bool:
        """Whether a move has been made in a game that is not yet archived."""
        return has_move(await self._store.call("GET", keys.log(game_id)) or "")

    async def unrank(
        self, game_id: str, *, even_if_over: bool = False, helped: bool = False
    ) -> bool:
        """Returns False if the game ended first."""
        arguments = (keys.channel(game_id), int(even_if_over), int(helped))
        return bool(await self._store.run(UNRANK, [keys.game(game_id)], arguments))

    async def erase_open_games(self, player_id: str) -> None:
        for game_id in await self._store.call("HKEYS", keys.open_games(player_id)):
            await self._store.call("DEL", keys.game(game_id), keys.log(game_id))
            await self._store.call("ZREM", jobs(game_id[0]), job_name(EXPIRE_JOB, game_id))
            await self.access_changed(game_id)
            await self._store.call("HDEL", keys.open_games(player_id), game_id)

    async def access_changed(self, game_id: str) -> None:
        """Have every process decide anew what this game's watchers may see."""
        await self._store.publish(keys.channel(game_id), ACCESS_CHANGED)


class Appender:
    """Appends to one game's log. Its keys are worked out once, since this is the hot path."""

    __slots__ = ("_channel", "_game_id", "_keys", "_store")

    def __init__(self, store: Store, game_id: str) -> None:
        self._store = store
        self._game_id = game_id
        self._keys = (keys.game(game_id), keys.log(game_id))
        self._channel = keys.channel(game_id)

    def append(
        self, tip: str, actions: str, ends: bool, subscribed: bool, done: Callable[[Any], None]
    ) -> str:
        """Returns the new tip. `done` gets 1, 0 if the log has moved on, or an exception."""
        new_tip = next_tip(tip, actions)
        names: tuple[str, ...] = self._keys
        arguments: tuple[str, ...] = (tip, new_tip, actions, self._channel, "01"[subscribed])
        if ends:
            names += (jobs(self._game_id[0]),)
            arguments += (job_name(SETTLE_JOB, self._game_id), job_name(EXPIRE_JOB, self._game_id))
        self._store.submit(APPEND, names, arguments, done)
        return new_tip
