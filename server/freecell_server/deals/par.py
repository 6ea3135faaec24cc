"""A position's verdict, par and grade: worked out once, then kept in Redis."""

from functools import partial

from freecell_engine import Board
from freecell_engine.text.boards import board_text
from freecell_protocol.solving import Par
from freecell_server.arena import Arena
from freecell_server.games.record import rules_key
from freecell_server.runtime.thread_pools import ThreadPool
from freecell_server.store.keys import shared as keys
from freecell_solver import rate


async def known_par(arena: Arena, start: Board) -> Par | None:
    found = await arena.store.call("GETEX", _key(start), "PX", keys.PAR_LIFETIME_MS)
    return Par.model_validate_json(found) if found else None


async def par_of(arena: Arena, start: Board, asker: str | None = None) -> Par:
    return await known_par(arena, start) or await arena.once.run(
        ("par", start), partial(work_out_par, arena, start, arena.solver.par, asker)
    )


async def work_out_par(
    arena: Arena, start: Board, pool: ThreadPool, asker: str | None = None
) -> Par:
    rating = await pool.run(partial(rate, start), asker)
    par = Par(verdict=rating.verdict, par=rating.par, grade=rating.grade, shortest=rating.shortest)
    await arena.store.call("SET", _key(start), par.model_dump_json(), "PX", keys.PAR_LIFETIME_MS)
    return par


def _key(start: Board) -> str:
    return keys.par(f"{rules_key(start.variant.key, len(start.cells))}\n{board_text(start)}")
