"""A player's progress in Redis. All that one request changes is stored in one compare-and-set."""

from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TypeVar

from freecell_engine import VARIANTS
from freecell_server.arena import Arena
from freecell_server.puzzles.records import Progress, Rush
from freecell_server.runtime.records import Write
from freecell_server.store.keys import puzzles as keys
from freecell_server.store.keys.tags import is_id
from freecell_server.store.model import StoredModel
from freecell_server.store.replies import paired

_Outcome = TypeVar("_Outcome")


class PastAttempt(StoredModel):
    """A rated attempt, with the player's rating after it."""

    puzzle: str
    at_ms: int
    solved: bool
    rating: int


class Draft:
    """A player's progress as it was read, and the changes to be stored with it."""

    def __init__(self, player_id: str, progress: Progress) -> None:
        self.player_id = player_id
        self.progress = progress
        self.finished_rushes: list[Rush] = []
        self.scores: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self.jobs: dict[str, int] = {}
        self.rush_changed = False

    def note_tried(self, variant: str, puzzle_id: str, returns_ms: int = 0) -> None:
        self.scores[keys.tried(self.player_id, variant)][puzzle_id] = returns_ms

    def note_rated(self, variant: str, number: int, attempt: PastAttempt) -> None:
        self.scores[keys.history(self.player_id, variant)][attempt.model_dump_json()] = number


async def progress_of(arena: Arena, player_id: str) -> Progress:
    return await arena.records.find(keys.progress(player_id), Progress) or Progress()


async def change(
    arena: Arena, player_id: str, decide: Callable[[Draft], Awaitable[_Outcome]]
) -> _Outcome:
    """`decide` runs again after a conflicting write, so it must change nothing but its draft."""
    key = keys.progress(player_id)

    async def read_and_decide() -> tuple[Write | None, _Outcome]:
        state, version = await arena.store.call("HMGET", key, "state", "version")
        before = Progress.model_validate_json(state) if state else Progress()
        draft = Draft(player_id, before)
        outcome = await decide(draft)
        if draft.progress is before and not (draft.finished_rushes or draft.scores):
            return None, outcome
        fields = {rush.name: rush.model_dump_json() for rush in draft.finished_rushes}
        fields["state"] = draft.progress.model_dump_json(exclude_defaults=True)
        news = (keys.rush_channel(player_id), b"") if draft.rush_changed else None
        return Write(key, version, fields, scores=draft.scores, jobs=draft.jobs, news=news), outcome

    return await arena.records.change(key, read_and_decide)


async def has_tried(arena: Arena, player_id: str, variant: str, puzzle_id: str) -> bool:
    return await arena.store.call("ZSCORE", keys.tried(player_id, variant), puzzle_id) is not None


async def returning_puzzle(arena: Arena, player_id: str, variant: str) -> str | None:
    """The missed puzzle that has been due for longest."""
    key, now = keys.tried(player_id, variant), arena.clock.now()
    return next(iter(await arena.store.call("ZRANGE", key, 1, now, "BYSCORE", "LIMIT", 0, 1)), None)


async def tried_puzzles(arena: Arena, player_id: str, variant: str) -> dict[str, int]:
    found = await arena.store.call("ZRANGE", keys.tried(player_id, variant), 0, -1, "WITHSCORES")
    return {puzzle_id: int(float(returns_ms)) for puzzle_id, returns_ms in paired(found).items()}


async def past_attempts(arena: Arena, player_id: str, variant: str, most: int) -> list[PastAttempt]:
    """The latest, oldest first. With `most` 0, all."""
    found = await arena.store.call("ZRANGE", keys.history(player_id, variant), -most, -1)
    return [PastAttempt.model_validate_json(one) for one in found]


async def finished_rush(arena: Arena, player_id: str, name: str) -> Rush | None:
    found = name.startswith("rush.") and await arena.store.call(
        "HGET", keys.progress(player_id), name
    )
    return Rush.model_validate_json(found) if found else None


async def finished_rushes(arena: Arena, player_id: str) -> list[Rush]:
    """Oldest first."""
    fields = paired(await arena.store.call("HGETALL", keys.progress(player_id)))
    found = (text for name, text in fields.items() if name.startswith("rush."))
    return sorted(map(Rush.model_validate_json, found), key=lambda rush: rush.started_ms)


async def erase(arena: Arena, player_id: str) -> None:
    sets = (key(player_id, variant) for key in (keys.tried, keys.history) for variant in VARIANTS)
    await arena.store.call("UNLINK", keys.progress(player_id), *sets)


async def all_players(arena: Arena) -> AsyncIterator[str]:
    """The id of everyone who has tried a puzzle. This reads through all keys."""
    async for key in arena.store.scan(keys.progress("*")):
        if is_id(player_id := key.rpartition(":")[2]):
            yield player_id
