"""Deals of a chosen grade, or for fewer cells, which can take seconds to find, kept in stock.

A starting server stocks one deal of each kind and grade, and more once somebody draws that kind.
From then on its deals are stocked with their par, for which their page would have to wait.
"""

import asyncio
import time
from typing import NamedTuple

from freecell_engine import MAX_DEAL, deal
from freecell_server.arena import Arena
from freecell_server.deals.par import work_out_par
from freecell_server.games.record import ALL_RULES, rules_key
from freecell_server.runtime.time_shares import uncharged
from freecell_server.store.keys import shared as keys
from freecell_solver.dealing import LAST_RANDOM_DEAL, draw_winnable
from freecell_solver.rating import GRADES, grade


class Kind(NamedTuple):
    variant: str
    cells: int | None
    secret: bool

    @property
    def numbers(self) -> tuple[int, int]:
        return (LAST_RANDOM_DEAL + 1, MAX_DEAL) if self.secret else (1, LAST_RANDOM_DEAL)

    def draw_and_grade(self) -> tuple[int, int]:
        number = draw_winnable(self.variant, *self.numbers, self.cells)
        return number, grade(deal(number, self.variant, self.cells))

    def stock_key(self, its_grade: int) -> str:
        numbers = "secret" if self.secret else "known"
        return keys.deal_stock(rules_key(self.variant, self.cells), numbers, its_grade)


class Stock:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        #: The kinds still to be filled, in turn, with how many deals of each grade are wanted.
        self._wanted: dict[Kind, int] = {}
        self._drawn: set[Kind] = set()
        self._filling: asyncio.Task[None] | None = None

    async def seed(self) -> None:
        for variant, cells in ALL_RULES:
            for secret in (False,) if cells is not None else (False, True):
                self._want(Kind(variant, cells, secret), min(self._most, 1))

    async def take(self, kind: Kind, its_grade: int) -> int | None:
        number = await self._arena.store.call("SPOP", kind.stock_key(its_grade))
        self._drawn.add(kind)
        self._want(kind, self._most)
        return int(number) if number else None

    @property
    def _most(self) -> int:
        return self._arena.settings.stocked_deals

    def _want(self, kind: Kind, count: int) -> None:
        if count:
            self._wanted[kind] = count
            if self._filling is None or self._filling.done():
                with uncharged():
                    self._filling = self._arena.tasks.spawn(self._fill())

    async def _fill(self) -> None:
        while self._wanted:
            kind = next(iter(self._wanted))
            count, began = self._wanted.pop(kind), time.monotonic()
            if await self._add_one(kind, count):
                self._wanted.setdefault(kind, count)
                await asyncio.sleep(time.monotonic() - began)  # half a core at most

    async def _add_one(self, kind: Kind, count: int) -> bool:
        """False if the stock has that many of every grade already."""
        store = self._arena.store
        held = {one: store.call("SCARD", kind.stock_key(one)) for one in GRADES}
        if min(await asyncio.gather(*held.values())) >= count:
            return False
        number, its_grade = await self._arena.solver.stocking.run(kind.draw_and_grade)
        if held[its_grade].result() < self._most:
            if kind in self._drawn and not kind.secret:
                start = deal(number, kind.variant, kind.cells)
                await work_out_par(self._arena, start, self._arena.solver.stocking)
            await store.call("SADD", kind.stock_key(its_grade), number)
        return True
