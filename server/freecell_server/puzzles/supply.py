"""Where puzzles come from. Each is made when it is first wanted, which takes milliseconds."""

import random
import zlib
from collections.abc import Callable
from functools import partial

from freecell_protocol.errors import NotFound
from freecell_protocol.games import Layout
from freecell_server.arena import Arena
from freecell_server.puzzles import rules
from freecell_server.puzzles.rating import Skill
from freecell_server.puzzles.records import Attempt, Origin, Rush, StoredPuzzle
from freecell_server.store.keys import puzzles as keys
from freecell_server.store.keys.tags import TAGS, derived_id, is_id, new_id
from freecell_solver.puzzles import Puzzle, compose_near, compose_with_moves
from freecell_words import Phrase

NO_SUCH_PUZZLE = Phrase("puzzle.not_found", "There is no such puzzle")

#: How far a puzzle's rating may lie from the one that is wanted.
_RATING_TOLERANCE = 120
#: How many of a pool's puzzles are looked at for one that the player has not seen.
_SAMPLE = 60


def stored(puzzle: Puzzle, puzzle_id: str, origin: Origin, day: str | None = None) -> StoredPuzzle:
    return StoredPuzzle(
        id=puzzle_id,
        variant=puzzle.board.variant.key,
        origin=origin,
        layout=Layout.of(puzzle.board),
        line=list(puzzle.line),
        rating=puzzle.rating,
        for_beginners=not puzzle.traps,
        day=day,
    )


class Supply:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena

    async def find(self, puzzle_id: str) -> StoredPuzzle | None:
        text = is_id(puzzle_id) and await self._arena.store.call("GET", keys.puzzle(puzzle_id))
        return StoredPuzzle.model_validate_json(text) if text else None

    async def of_attempt(self, attempt: Attempt) -> StoredPuzzle:
        if puzzle := attempt.own or await self.find(attempt.puzzle):
            return puzzle
        raise NotFound(NO_SUCH_PUZZLE())

    async def rating_of(self, puzzle: StoredPuzzle) -> int:
        score = await self._arena.store.call("ZSCORE", _pool_of(puzzle), puzzle.id)
        return int(float(score)) if score else puzzle.rating

    async def move_rating(self, puzzle: StoredPuzzle, change: int) -> None:
        await self._arena.store.call("ZINCRBY", _pool_of(puzzle), change, puzzle.id)

    async def unseen(self, player_id: str, variant: str, skill: Skill) -> StoredPuzzle:
        """A rated puzzle near the player's rating. The pool grows only when they need it to."""
        store, wanted = self._arena.store, rules.wanted_rating(skill)
        pool = keys.pool(variant, beginners=rules.is_beginner(skill))
        band = (wanted - _RATING_TOLERANCE, wanted + _RATING_TOLERANCE)
        skipped = random.randint(0, max(await store.call("ZCOUNT", pool, *band) - _SAMPLE, 0))
        if near := await store.call("ZRANGE", pool, *band, "BYSCORE", "LIMIT", skipped, _SAMPLE):
            seen = await store.call("ZMSCORE", keys.tried(player_id, variant), *near)
            unseen = [one for one, score in zip(near, seen, strict=True) if score is None]
            if unseen and (puzzle := await self.find(random.choice(unseen))):
                return puzzle
        work = partial(
            compose_near, variant, wanted, _RATING_TOLERANCE, trap=not rules.is_beginner(skill)
        )
        made = await self._arena.solver.composing.run(work, player_id)
        puzzles = [await self._keep(stored(one, new_id(), "rated")) for one in made]
        for puzzle in puzzles:
            await store.call("ZADD", _pool_of(puzzle), puzzle.rating, puzzle.id)
        return puzzles[0]

    async def daily(self, variant: str, day: str) -> StoredPuzzle:
        work = partial(compose_with_moves, variant, rules.daily_moves(day))
        return await self._shared(f"daily:{variant}:{day}", work, "daily", day, None)

    async def of_rush(self, rush: Rush, index: int) -> StoredPuzzle:
        """All players' first rushes of a day are alike, and so are their second ones."""
        work = partial(compose_with_moves, rush.variant, rules.rush_moves(index))
        lifetime_ms = (
            keys.LATER_RUSH_PUZZLE_LIFETIME_MS
            if rush.number
            else keys.RANKED_RUSH_PUZZLE_LIFETIME_MS
        )
        return await self._shared(f"{rush.name}:{index}", work, "rush", rush.day, lifetime_ms)

    async def _shared(
        self,
        name: str,
        work: Callable[[], Puzzle],
        origin: Origin,
        day: str,
        lifetime_ms: int | None,
    ) -> StoredPuzzle:
        """The puzzle of that name: the same for all, whichever process makes it first."""
        arena, tag = self._arena, TAGS[zlib.crc32(name.encode()) % len(TAGS)]
        puzzle_id = derived_id(tag, name)

        async def make() -> StoredPuzzle:
            made = stored(await arena.solver.composing.run(work), puzzle_id, origin, day)
            return await self._keep(made, lifetime_ms)

        return await self.find(puzzle_id) or await arena.once.run(("puzzle", puzzle_id), make)

    async def _keep(self, puzzle: StoredPuzzle, lifetime_ms: int | None = None) -> StoredPuzzle:
        store, key, text = self._arena.store, keys.puzzle(puzzle.id), puzzle.model_dump_json()
        if lifetime_ms:
            earlier = await store.call("SET", key, text, "NX", "GET", "PX", lifetime_ms)
        else:
            earlier = await store.call("SET", key, text, "NX", "GET")
        return StoredPuzzle.model_validate_json(earlier) if earlier else puzzle


def _pool_of(puzzle: StoredPuzzle) -> str:
    return keys.pool(puzzle.variant, beginners=puzzle.for_beginners)
