"""Why a win is held. Each rule gives a standing, or None if it finds nothing. No I/O."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from freecell_engine import Board
from freecell_server.fair_play import reasons
from freecell_server.fair_play.lines import Line, likeness
from freecell_server.fair_play.thresholds import Thresholds
from freecell_server.games.result import Standing
from freecell_words import Text

SOLVER = "solver"

#: So many wins in a row that are like others' are no longer chance.
ALIKE_IN_A_ROW = 3
_FULL_CELLS = 4


class Win(NamedTuple):
    """A win on a deal that its player had not seen before."""

    start: Board
    moves: int
    elapsed_ms: int
    line: Line


def too_fast(thresholds: Thresholds, moves: int, elapsed_ms: int) -> Standing | None:
    """By the whole game's mean pace, which a burst after a lost connection does not change."""
    if elapsed_ms >= thresholds.pace_ms * moves:
        return None
    return _held(
        reasons.TOO_FAST(),
        rule="pace",
        ms_per_move=elapsed_ms // moves,
    )


def too_good(thresholds: Thresholds, win: Win, par: int) -> Standing | None:
    planning_ms = thresholds.planning_ms * par
    if _is_narrow(win.start):
        planning_ms = min(planning_ms, thresholds.quickest_ms)
    if win.moves > thresholds.near_par * par or win.elapsed_ms >= planning_ms:
        return None
    return _held(
        reasons.NEAR_PAR(),
        rule="par",
        par=par,
    )


def too_alike(thresholds: Thresholds, win: Win, others: Mapping[str, Line]) -> Standing | None:
    """`others` are named by their games' ids, or by `SOLVER` and anything.

    Two players can come to much the same line by chance. Where they may have, and had the time,
    the standing counts and only notes the evidence, for `alike_again`.
    """
    alike = [
        (_is_beyond_chance(thresholds, win, source, other, share), share, source)
        for source, other in others.items()
        if (share := likeness(win.line, other)) >= _telling_share(thresholds, win, other)
    ]
    if not alike:
        return None
    is_beyond_chance, share, source = max(alike)
    evidence = {"rule": "likeness", "like": source, "share": round(share, 2)}
    needed_ms = min(thresholds.quickest_ms, thresholds.planning_ms * len(others[source]))
    if not is_beyond_chance and win.elapsed_ms >= needed_ms:
        return Standing(evidence=evidence)
    reason = reasons.LIKE_SOLVER if source.startswith(SOLVER) else reasons.LIKE_FINISHER
    return _held(reason(), **evidence)


def alike_again(noted: Standing, previous: Sequence[Standing | None]) -> Standing:
    """Holds a win whose likeness could be chance, if the player's previous wins were alike too."""
    alike = [one for one in previous if one and one.evidence.get("rule") == "likeness"]
    if len(alike) < ALIKE_IN_A_ROW - 1:
        return noted
    return _held(reasons.ALIKE_AGAIN(), **noted.evidence, times=ALIKE_IN_A_ROW)


def _is_narrow(start: Board) -> bool:
    """Building by suit, or having few cells, leaves few good lines, and players meet on them."""
    return start.variant.builds == "suit" or len(start.cells) < _FULL_CELLS


def _is_forced(thresholds: Thresholds, win: Win, other: Line) -> bool:
    is_narrow = _is_narrow(win.start) and len(other) < thresholds.shortest_line_by_suit
    return is_narrow or len(other) < thresholds.shortest_line


def _telling_share(thresholds: Thresholds, win: Win, other: Line) -> float:
    is_forced = _is_forced(thresholds, win, other)
    return max(thresholds.likeness, 1) if is_forced else thresholds.likeness


def _is_beyond_chance(
    thresholds: Thresholds, win: Win, source: str, other: Line, share: float
) -> bool:
    if source.startswith(SOLVER):
        return len(other) >= thresholds.shortest_line
    return share >= thresholds.beyond_chance and not _is_forced(thresholds, win, other)


def _held(reason: Text, **evidence: object) -> Standing:
    return Standing(state="held", reason=reason, evidence=evidence)
