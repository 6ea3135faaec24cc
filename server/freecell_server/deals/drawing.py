"""Drawing deals that can be won."""

import random
from collections.abc import Callable
from functools import partial

from freecell_server.arena import Arena
from freecell_server.deals.stock import Kind, Stock
from freecell_server.games.record import fewer_cells
from freecell_server.runtime.thread_pools import ThreadPool
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_solver.dealing import draw_within
from freecell_solver.rating import GRADES
from freecell_words import Phrase

_TOO_MANY = Phrase("deal.too_many_drawn", "You have drawn many deals. Wait a while")

CHOSEN_DEALS = Allowance("chosen-deals", 300, HOUR_MS, _TOO_MANY())

_SLICE_SECONDS = 0.02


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
    cells = fewer_cells(variant, cells)
    kind = Kind(variant, cells, secret)
    search = partial(draw_within, _SLICE_SECONDS, variant, *kind.numbers, cells, grade)
    if grade is None and cells is None:
        return await _in_slices(arena.solver.dealing, search, asker)
    if asker:
        arena.solver.choosing.check_room(asker)
        await arena.allowances.spend(CHOSEN_DEALS, asker)
    stocked = await arena.part(Stock).take(kind, grade or random.choice(GRADES))
    return stocked or await _in_slices(arena.solver.choosing, search, asker)


async def _in_slices(pool: ThreadPool, search: Callable[[], int | None], asker: str | None) -> int:
    """A rare kind of deal takes seconds to find, and others' searches go on in between."""
    with pool.place(asker):
        while not (number := await pool.run_in_place(search, asker)):
            pass
    return number
