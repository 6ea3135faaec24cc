"""Drawing deals that can be won.

Any winnable deal is found at once. One of a chosen grade, or for fewer cells, can take seconds,
so a few of each kind are kept in stock.
"""

import asyncio
import random
from collections.abc import Callable
from functools import partial

from freecell_engine import MAX_DEAL, deal
from freecell_server.arena import Arena
from freecell_server.games.record import ALL_RULES, fewer_cells, rules_key
from freecell_server.runtime.thread_pools import ThreadPool
from freecell_server.store.keys import shared as keys
from freecell_server.store.keys.tags import HOUR_MS, TAGS
from freecell_server.transport.limits import Allowance
from freecell_solver.dealing import LAST_RANDOM_DEAL, draw_winnable, draw_within
from freecell_solver.rating import GRADES, grade
from freecell_words import Phrase

_TOO_MANY = Phrase("deal.too_many_drawn", "You have drawn many deals. Wait a while")

STOCK_JOB = "stock-deals"
CHOSEN_DEALS = Allowance("chosen-deals", 300, HOUR_MS, _TOO_MANY())

_TURN_SECONDS = 0.02
_RANGES = {"known": (1, LAST_RANDOM_DEAL), "secret": (LAST_RANDOM_DEAL + 1, MAX_DEAL)}


async def draw_deal(
    arena: Arena,
    variant: str,
    *,
    cells: int | None = None,
    grade: int | None = None,
    secret: bool = False,
    asker: str | None = None,
) -> int:
    """A `secret` number is too large to guess. `asker` is the player who pays for the work."""
    cells, numbers = fewer_cells(variant, cells), "secret" if secret else "known"
    search = partial(draw_within, _TURN_SECONDS, variant, *_RANGES[numbers], cells, grade)
    if grade is None and cells is None:
        return await _in_turns(arena.solver.dealing, search, asker)
    if asker:
        arena.solver.choosing.check_room(asker)
        await arena.allowances.spend(CHOSEN_DEALS, asker)
    shelf = keys.deal_stock(rules_key(variant, cells), numbers, grade or random.choice(GRADES))
    stocked = await arena.store.call("SPOP", shelf)
    await _restock(arena, variant, cells, numbers)
    return int(stocked) if stocked else await _in_turns(arena.solver.choosing, search, asker)


async def _in_turns(pool: ThreadPool, search: Callable[[], int | None], asker: str | None) -> int:
    """A rare kind of deal takes seconds to find, and others' searches go on in between."""
    with pool.place(asker):
        while not (number := await pool.run_in_place(search, asker)):
            pass
    return number


async def stock_all(arena: Arena) -> None:
    await asyncio.gather(*(_restock(arena, *rules, one) for rules in ALL_RULES for one in _RANGES))


async def stock_one(arena: Arena, subject: str) -> int | None:
    """Find a deal and shelve it by its grade, until every grade has its fill."""
    _, variant, cell_count, numbers = subject.split(":")
    cells = None if cell_count == "usual" else int(cell_count)
    shelves = {one: keys.deal_stock(rules_key(variant, cells), numbers, one) for one in GRADES}
    counts = await asyncio.gather(*(arena.store.call("SCARD", one) for one in shelves.values()))
    most = arena.settings.stocked_deals
    wanted = [one for one, count in zip(GRADES, counts, strict=True) if count < most]
    if not wanted:
        return None

    def find() -> tuple[int, int]:
        number = draw_winnable(variant, *_RANGES[numbers], cells)
        return number, grade(deal(number, variant, cells))

    number, its_grade = await arena.solver.stocking.run(find)
    if its_grade in wanted:
        await arena.store.call("SADD", shelves[its_grade], number)
    return arena.clock.now()


async def _restock(arena: Arena, variant: str, cells: int | None, numbers: str) -> None:
    if arena.settings.stocked_deals:
        tag = TAGS[ALL_RULES.index((variant, cells))]  # so that no one queue has them all
        subject = f"{tag}:{variant}:{'usual' if cells is None else cells}:{numbers}"
        await arena.jobs.schedule(STOCK_JOB, subject)
