"""Why a win is held. Each rule gives a standing, or None if it finds nothing. No I/O."""

from collections.abc import Mapping

from freecell_engine import Variant
from freecell_server.fair_play.lines import Line, likeness
from freecell_server.fair_play.thresholds import Thresholds
from freecell_server.games.result import Standing

SOLVER = "solver"


def too_fast(thresholds: Thresholds, moves: int, elapsed_ms: int) -> Standing | None:
    """By the whole game's mean, which a burst after a lost connection does not change."""
    if elapsed_ms >= thresholds.pace_ms * moves:
        return None
    return _held(
        "It was played faster than a person can move cards.",
        rule="pace",
        ms_per_move=elapsed_ms // moves,
    )


def too_good(thresholds: Thresholds, moves: int, elapsed_ms: int, par: int) -> Standing | None:
    if moves > thresholds.near_par * par or elapsed_ms >= thresholds.planning_ms * par:
        return None
    return _held(
        "It is near par, in less time than a person needs to plan such a line on a new deal.",
        rule="par",
        par=par,
    )


def too_alike(
    thresholds: Thresholds, variant: Variant, line: Line, others: Mapping[str, Line]
) -> Standing | None:
    """`others` are named by their games' ids, or by `SOLVER` and anything."""
    shares = {
        source: share
        for source, other in others.items()
        if len(other) >= thresholds.shortest_line
        and (share := likeness(line, other)) >= _telling_share(thresholds, variant, other)
    }
    if not shares:
        return None
    source = max(shares, key=shares.__getitem__)
    whose = "the solver's" if source.startswith(SOLVER) else "an earlier finisher's"
    return _held(
        f"Its moves largely repeat {whose}.",
        rule="likeness",
        like=source,
        share=round(shares[source], 2),
    )


def _telling_share(thresholds: Thresholds, variant: Variant, other: Line) -> float:
    is_narrow = variant.builds == "suit" and len(other) < thresholds.shortest_line_by_suit
    return max(thresholds.likeness, 1) if is_narrow else thresholds.likeness


def _held(reason: str, **evidence: object) -> Standing:
    return Standing(state="held", reason=reason, evidence=evidence)
