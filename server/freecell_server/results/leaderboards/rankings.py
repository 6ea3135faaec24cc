"""Boards in Redis. No operation costs more than the logarithm of a board's size for each row."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from freecell_protocol.leaderboards import By
from freecell_server.results.leaderboards.boards import BoardId
from freecell_server.results.statistics.wins import stamped_game
from freecell_server.store import Script, Store
from freecell_server.store.keys import leaderboards as keys
from freecell_server.store.keys.tags import ID_LENGTH
from freecell_server.store.replies import paired

_HERE = Path(__file__).parent
PLACE = Script(_HERE / "place.lua")
PAGE = Script(_HERE / "page.lua", _HERE / "find.lua")
AMONG = Script(_HERE / "among.lua", _HERE / "find.lua")

_BOARDS_AT_ONCE = 100


class Placing(NamedTuple):
    """What a player has earned in one of a board's orderings."""

    figures: dict[str, int]
    #: The stamp that breaks ties.
    finish: str


class Row(NamedTuple):
    rank: int
    player: str
    game: str | None
    figures: dict[str, int]


class Page(NamedTuple):
    total: int
    offset: int
    rows: list[Row]
    own: Row | None


async def place(store: Store, board: BoardId, player_id: str, placings: Sequence[Placing]) -> None:
    """Give a placing for each of the board's orderings, or none to take the player off."""
    names = [keys.members(board.name)]
    names += [keys.ranking(board.name, index) for index in range(len(board.orderings))]
    lifetime_ms = keys.STREAK_BOARD_LIFETIME_MS if board.kind == "streak" else ""
    arguments: list[str | int] = [player_id, keys.channel(board.name), lifetime_ms]
    for ordering, placing in zip(board.orderings, placings, strict=False):
        arguments += [ordering.pack(placing.figures), placing.finish]
    await store.run(PLACE, names, arguments)


async def note_board(store: Store, player_id: str, board: BoardId) -> None:
    await store.call("SADD", keys.boards(player_id), board.name)


async def boards_of(store: Store, player_id: str) -> AsyncIterator[list[BoardId]]:
    """Every board that was noted for a player, some at a time."""
    cursor = None
    while cursor != "0":
        cursor, names = await store.call(
            "SSCAN", keys.boards(player_id), cursor or 0, "COUNT", _BOARDS_AT_ONCE
        )
        yield [BoardId.named(name) for name in names]


async def forget_boards(store: Store, player_id: str) -> None:
    await store.call("UNLINK", keys.boards(player_id))


class BoardOrder:
    """A board in one of its orderings."""

    def __init__(self, store: Store, board: BoardId, by: By = "time") -> None:
        self._store = store
        self._index = board.ordering_index(by)
        self._ordering = board.orderings[self._index]
        self._key = keys.ranking(board.name, self._index)
        self._keys = [keys.members(board.name), self._key]

    async def total(self) -> int:
        return int(await self._store.call("ZCARD", self._key))

    async def page(
        self, offset: int, limit: int, viewer: str = "", *, around_viewer: bool = False
    ) -> Page:
        arguments: list[str | int] = [self._index, viewer, int(around_viewer), offset, limit]
        total, offset, found, *own = await self._store.run(PAGE, self._keys, arguments)
        pairs = enumerate(paired(found).items(), offset)
        rows = [self._row(index, member, score) for index, (member, score) in pairs]
        return Page(total, offset, rows, self._row(*own[0]) if own else None)

    async def among(self, player_ids: Iterable[str]) -> list[Row]:
        """Best first, each with their rank on the whole board."""
        found = await self._store.run(AMONG, self._keys, [self._index, *set(player_ids)])
        return [self._row(*row) for row in sorted(found)]

    async def count_up_to(self, figures: dict[str, int]) -> int:
        """How many rows are as good as these figures, or better."""
        return int(
            await self._store.call("ZCOUNT", self._key, "-inf", self._ordering.pack(figures))
        )

    async def counts_between(self, bounds: Sequence[dict[str, int]]) -> list[int]:
        """How many rows lie from each bound up to the next, or from the last to the end."""
        scores = [self._ordering.pack(figures) for figures in bounds]
        ends = [*(f"({score}" for score in scores[1:]), "+inf"]
        spans = zip(scores, ends, strict=True)
        counts = (self._store.call("ZCOUNT", self._key, low, high) for low, high in spans)
        return list(await asyncio.gather(*counts))

    def _row(self, index: int, member: str, score: str) -> Row:
        finish, player_id = member[:-ID_LENGTH], member[-ID_LENGTH:]
        figures = self._ordering.unpack(int(float(score)))
        return Row(index + 1, player_id, stamped_game(finish) or None, figures)
