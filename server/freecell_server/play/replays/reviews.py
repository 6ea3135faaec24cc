"""A game's review: worked out once in a thread of its own, then kept in Redis for a while."""

import asyncio
import zlib
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from itertools import pairwise
from typing import TypeAlias

from freecell_protocol.replays import Review
from freecell_server.arena import Arena
from freecell_server.games.stored import StoredGame
from freecell_server.games.timeline import card_actions, timed_card_actions
from freecell_server.players.player import Player
from freecell_server.store.keys import replays as keys
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS
from freecell_server.transport.limits import Allowance
from freecell_solver.review import review
from freecell_words import Phrase

_TOO_MANY = Phrase("review.too_many", "That is a lot of reviews. Try again later")

NEW_REVIEWS = Allowance("reviews", 30, HOUR_MS, _TOO_MANY())
#: Reading a review, or trying a move in it, costs by the length of its game.
REVIEWED_ACTIONS = Allowance("reviewed-actions", 15_000, MINUTE_MS, _TOO_MANY())

#: Takes a percentage.
OnProgress: TypeAlias = Callable[[int], None]

#: Of those who wait for one review, only so many hear of its progress.
_MOST_TOLD = 10


class Reviews:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        #: Who waits, by game id.
        self._waiting: defaultdict[str, list[OnProgress]] = defaultdict(list)

    async def of(self, game: StoredGame, asker: Player, on_progress: OnProgress) -> Review:
        game_id = game.record.id
        if kept := await self._arena.store.call("GET", keys.review(game_id)):
            return _unpack(kept)
        if game_id in self._waiting:
            return await self._wait_for(game, on_progress)
        with self._arena.solver.reviews.place(asker.id):
            await self._arena.allowances.spend(NEW_REVIEWS, asker.id)
            return await self._wait_for(game, on_progress)

    async def forget(self, player: Player) -> None:
        for owner_id in player.ids:
            # These come first: a game that is being settled moves from here to the finished ones.
            await self._drop([game.id for game in await self._arena.games.open_games(owner_id)])
            async for game_ids in self._arena.archive.pages(owner_id):
                await self._drop(game_ids)

    async def _wait_for(self, game: StoredGame, on_progress: OnProgress) -> Review:
        game_id = game.record.id
        self._waiting[game_id].append(on_progress)
        try:
            return await self._arena.once.run(("review", game_id), partial(self._work_out, game))
        finally:
            self._waiting[game_id].remove(on_progress)
            if not self._waiting[game_id]:
                del self._waiting[game_id]

    async def _work_out(self, game: StoredGame) -> Review:
        arena, game_id = self._arena, game.record.id
        loop = asyncio.get_running_loop()

        def tell(percent: int) -> None:
            loop.call_soon_threadsafe(self._tell, game_id, percent)

        result = await arena.solver.reviews.run_in_place(partial(_review, game, tell), None)
        text = _pack(result)
        is_large = len(text) > keys.LARGE_REVIEW_BYTES
        lifetime_ms = keys.LARGE_REVIEW_LIFETIME_MS if is_large else keys.REVIEW_LIFETIME_MS
        await arena.store.call("SET", keys.review(game_id), text, "PX", lifetime_ms)
        if await arena.players.get(game.record.player) is None:  # deleted in the meantime
            await self._drop([game_id])
        return result

    def _tell(self, game_id: str, percent: int) -> None:
        for on_progress in self._waiting.get(game_id, [])[:_MOST_TOLD]:
            on_progress(percent)

    async def _drop(self, game_ids: list[str]) -> None:
        if game_ids:
            await self._arena.store.call("DEL", *map(keys.review, game_ids))


def _pack(review: Review) -> bytes:
    return b64encode(zlib.compress(review.model_dump_json().encode()))


def _unpack(kept: str) -> Review:
    return Review.model_validate_json(zlib.decompress(b64decode(kept)))


def _review(game: StoredGame, tell: OnProgress) -> Review:
    def on_progress(done: int, total: int) -> None:
        if (percent := 100 * done // total) > 100 * (done - 1) // total:
            tell(percent)

    found = asdict(review(game.record.start(), card_actions(game.log), on_progress))
    times = [0, 0, *(elapsed_ms for _, elapsed_ms in timed_card_actions(game.log))]
    for assessment, (before_ms, at_ms) in zip(found["assessments"], pairwise(times), strict=False):
        assessment["thinking_ms"] = at_ms - before_ms
    return Review(game=game.record.id, **found)
