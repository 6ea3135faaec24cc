"""Reading a sorted set of lines, whose first letters are their kinds. lines.lua writes them."""

from freecell_server.store import Store

#: Sorts after every character that a line can hold.
END = "~"


class Lines:
    """Lines are given without their kind."""

    def __init__(self, store: Store, key: str) -> None:
        self._store = store
        self._key = key

    async def _count(self, kind: str, after: str = "", before: str = END) -> int:
        bounds = (f"({kind}{after}", f"({kind}{before}")
        return int(await self._store.call("ZLEXCOUNT", self._key, *bounds))

    async def _lines(
        self, kind: str, after: str = "", before: str = END, limit: int = -1
    ) -> list[str]:
        bounds = (f"({kind}{after}", f"({kind}{before}")
        found = await self._store.call("ZRANGE", self._key, *bounds, "BYLEX", "LIMIT", 0, limit)
        return [line[len(kind) :] for line in found]

    async def _last(self, kind: str) -> str | None:
        return next(iter(await self._last_lines(kind, END, 1)), None)

    async def _last_lines(self, kind: str, before: str, limit: int) -> list[str]:
        bounds = (f"({kind}{before}", f"({kind}", "BYLEX", "REV", "LIMIT", 0, limit)
        return [line[len(kind) :] for line in await self._store.call("ZRANGE", self._key, *bounds)]
