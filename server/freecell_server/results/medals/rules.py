"""The medals, and which of them one win earns. No I/O."""

from typing import NamedTuple

from freecell_engine.game import RESTART, UNDO
from freecell_server.games.result import Result
from freecell_server.players.rivals import RIVALS
from freecell_server.store.keys.tags import MINUTE_MS
from freecell_words import Phrase, Text


class Medal(NamedTuple):
    title: Text
    deed: Text


def _medal(key: str, title: str, deed: str) -> tuple[str, Medal]:
    return key, Medal(Phrase(f"medal.{key}", title)(), Phrase(f"medal.{key}.deed", deed)())


_RIVAL = Phrase("medal.rival", "Past {name}")
_RIVAL_DEED = Phrase(
    "medal.rival.deed", "Win a race ahead of {name}, the rival of strength {strength}"
)

MEDALS = dict(
    [
        _medal("first-daily", "Daybreak", "Win a daily"),
        _medal("par", "At par", "Win in no more moves than par"),
        _medal("grade-5", "Summit", "Win a very hard deal"),
        _medal("no-undo", "Sure-footed", "Win a hard or very hard deal with no undo or restart"),
        _medal("swift", "Swift", "Win in under two minutes"),
        _medal("deal-617", "Six-one-seven", "Win FreeCell deal 617"),
        _medal("deal-1941", "The notorious 1941", "Win FreeCell deal 1941"),
        _medal("two-cells", "Travelling light", "Win with two cells or fewer"),
        _medal("five-games", "All five", "Win each of the five games"),
        _medal("streak-7", "Seven in a row", "Win the daily seven days running"),
        _medal("gauntlet-10", "Ran the gauntlet", "Win ten deals in one gauntlet"),
        _medal("rush-15", "Quick eye", "Solve 15 puzzles in one rush"),
        _medal("club-week", "Champion", "Win a club's week"),
        *(
            (f"rival-{n}", Medal(_RIVAL(name=one.name), _RIVAL_DEED(name=one.name, strength=n)))
            for n, one in RIVALS.items()
        ),
    ]
)


def medals_for(win: Result, par: int, grade: int) -> dict[str, bool]:
    """Whether the win earns each, if it counts. `par` and `grade` are 0 while they are unknown."""
    record = win.record
    classic = record.deal if record.rules == "freecell" else None
    return {
        "first-daily": "daily" in record.terms.contests,
        "par": win.moves <= par,
        "grade-5": grade == 5,
        "no-undo": grade >= 4 and not any(back in win.game.log for back in (UNDO, RESTART)),
        "swift": win.elapsed_ms < 2 * MINUTE_MS,
        "deal-617": classic == 617,
        "deal-1941": classic == 1941,
        "two-cells": record.cells is not None and record.cells <= 2,
    }
