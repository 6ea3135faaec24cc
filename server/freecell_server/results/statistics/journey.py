"""A player's way through the classic deals, as sorted lines. A line's first letter is its kind:

g  a game: its deal, its mark and its id
S  a stretch of a hundred deals: its number, and the best mark of each deal
"""

import re
from pathlib import Path

from freecell_engine import VARIANTS
from freecell_protocol.achievements import CLASSIC_DEALS, GetJourney, Journey, Stretch
from freecell_server.games.result import Result
from freecell_server.results.statistics.lines import Lines
from freecell_server.results.statistics.scorecard import numbered_deal
from freecell_server.store import Script, Store
from freecell_server.store.keys import leaderboards as keys

RECORD = Script(*(Path(__file__).with_name(f"{name}.lua") for name in ("journey", "lines")))

_STRETCH = 100
_STILL_TO_WIN = re.compile(r"[.t]")
#: The one classic FreeCell deal that nobody can win. The table says so of a sister game's.
_UNWINNABLE = {"freecell": (11982,)}


async def erase_journeys(store: Store, player_id: str) -> None:
    await store.call("UNLINK", *(keys.journey(player_id, variant) for variant in VARIANTS))


class JourneyLines(Lines):
    def __init__(self, store: Store, player_id: str, variant: str) -> None:
        super().__init__(store, keys.journey(player_id, variant))

    async def record(self, result: Result) -> None:
        record, deal = result.record, numbered_deal(result.record)
        if deal is None or deal > CLASSIC_DEALS or record.cells is not None:
            return
        is_won = result.won and result.standing.state == "counted"
        mark = "t" if not is_won else "w" if result.game.ranked else "h"
        stretch, place = divmod(deal - 1, _STRETCH)
        arguments: list[str | int] = [f"{deal:05}", record.id, mark, f"{stretch:03}", place]
        await self._store.run(RECORD, [self._key], arguments)

    async def read(self, request: GetJourney) -> Journey:
        stretches = {int(line[:3]): line[3:] for line in await self._lines("S")}
        marks = "".join(
            stretches.get(number, "." * _STRETCH) for number in range(CLASSIC_DEALS // _STRETCH)
        )
        shown = stretches.items() if request.map else ()
        return Journey(
            won=marks.count("w"),
            helped=marks.count("h"),
            tried=marks.count("t"),
            next=_next_deal(marks, request),
            stretches=[Stretch(first=number * _STRETCH + 1, marks=some) for number, some in shown],
        )


def _next_deal(marks: str, request: GetJourney) -> int | None:
    for deal in _UNWINNABLE.get(request.variant, ()):
        marks = f"{marks[: deal - 1]} {marks[deal:]}"
    found = _STILL_TO_WIN.search(marks, request.after) or _STILL_TO_WIN.search(marks)
    return found.end() if found else None
