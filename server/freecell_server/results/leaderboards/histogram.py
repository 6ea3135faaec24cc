"""The spread of a board's times, from a fixed number of counts however many rows it has."""

import asyncio

from freecell_protocol.leaderboards import Histogram
from freecell_server.results.leaderboards.rankings import BoardOrder

_BARS = 14
#: The bars span this share of the rows, so that one very slow game does not flatten the rest.
_SPANNED = 0.95
_ROUND_STEPS_MS = [1000 * seconds for seconds in (5, 10, 15, 20, 30, 60, 120, 300, 600)]


async def histogram_of(by_time: BoardOrder) -> Histogram | None:
    last = int((await by_time.total() - 1) * _SPANNED)
    pages = await asyncio.gather(by_time.page(0, 1), by_time.page(last, 1))
    if not all(page.rows for page in pages):
        return None
    fastest_ms, slow_ms = (page.rows[0].figures["elapsed_ms"] for page in pages)
    fitting = (ms for ms in _ROUND_STEPS_MS if slow_ms // ms - fastest_ms // ms < _BARS - 1)
    step_ms = next(fitting, _ROUND_STEPS_MS[-1])
    from_ms = fastest_ms - fastest_ms % step_ms
    bounds = [{"elapsed_ms": from_ms + bar * step_ms, "moves": 0} for bar in range(_BARS)]
    return Histogram(from_ms=from_ms, step_ms=step_ms, counts=await by_time.counts_between(bounds))
