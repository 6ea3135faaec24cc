"""Records that change by compare-and-set: a hash whose `version` field counts its changes."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from pydantic import BaseModel

from freecell_server.runtime.jobs.queue import Jobs
from freecell_server.store import Script, Store
from freecell_server.store.keys import shared as keys
from freecell_server.store.keys.tags import tag_of

SAVE = Script(Path(__file__).with_name("save_record.lua"))

_Outcome = TypeVar("_Outcome")
_Model = TypeVar("_Model", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Write:
    """All of it happens, or none. Every key in it must be in the record's hash tag."""

    key: str
    #: The version that was read. A record that does not exist is at 0, or None.
    version: int | str | None
    fields: Mapping[str, str] = field(default_factory=dict)
    unset: Collection[str] = ()
    #: Keys to delete, which may include the record's own.
    delete: Collection[str] = ()
    #: Sorted set -> member -> score.
    scores: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    #: A `job_name` -> when it is due. 0 is now.
    jobs: Mapping[str, int] = field(default_factory=dict)
    #: Counted from the first write that gives one.
    lifetime_ms: int | None = None
    #: A channel, and what to publish on it.
    news: tuple[str, bytes] | None = None


class Records:
    def __init__(self, store: Store, jobs: Jobs) -> None:
        self._store = store
        self._jobs = jobs
        #: A process changes a record one request at a time, or a crowd's would keep colliding.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def save(self, write: Write) -> bool:
        """One try. False if the record is no longer at the version that was read."""
        tag = tag_of(write.key)
        scores = {**write.scores, keys.jobs(tag): write.jobs} if write.jobs else write.scores
        # Numbers go as text, since Lua would round them.
        plan = {
            "fields": [word for pair in write.fields.items() for word in pair],
            "unset": list(write.unset),
            "scores": [{name: str(at) for name, at in one.items()} for one in scores.values()],
            "lifetime_ms": str(write.lifetime_ms or ""),
        }
        arguments = [write.version or 0, json.dumps(plan, ensure_ascii=False), *(write.news or ())]
        saved = await self._store.run(SAVE, [write.key, *scores, *write.delete], arguments)
        if saved and write.jobs:
            self._jobs.wake(tag)
        return bool(saved)

    async def change(
        self, key: str, decide: Callable[[], Awaitable[tuple[Write | None, _Outcome]]]
    ) -> _Outcome:
        """Call `decide` until nobody else comes between its reading and its write.

        It reads the record, and returns the write, or None for no change, and what to return.
        """
        async with self._turns.setdefault(key, asyncio.Lock()):
            while True:
                write, outcome = await decide()
                if write is None or await self.save(write):
                    return outcome

    async def find(self, key: str, model: type[_Model]) -> _Model | None:
        """A record that is one model, as `update` stores it: as JSON, in the field `state`."""
        state = await self._store.call("HGET", key, "state")
        return model.model_validate_json(state) if state else None

    async def update(
        self,
        key: str,
        model: type[_Model],
        rule: Callable[[_Model | None], _Model | None],
        *,
        jobs: Mapping[str, int] | None = None,
        lifetime_ms: int | None = None,
        news: tuple[str, bytes] | None = None,
    ) -> _Model | None:
        """Apply a rule to a record that is one model. None stands for no record, in and out."""

        async def decide() -> tuple[Write | None, _Model | None]:
            state, version = await self._store.call("HMGET", key, "state", "version")
            before = model.model_validate_json(state) if state else None
            after = rule(before)
            if after == before:
                return None, after
            if after is None:
                return Write(key, version, delete=[key], news=news), None
            fields = {"state": after.model_dump_json()}
            write = Write(key, version, fields, jobs=jobs or {}, lifetime_ms=lifetime_ms, news=news)
            return write, after

        return await self.change(key, decide)
