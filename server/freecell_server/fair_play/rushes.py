"""Holding a rush that is beyond a person's pace. It is then a case, as a held win is."""

from freecell_protocol.moderation import CaseResult
from freecell_server.fair_play import reasons, rules
from freecell_server.fair_play.thresholds import Thresholds
from freecell_server.games.result import Standing
from freecell_server.puzzles.records import Rush

#: A few short puzzles may be seen at a glance. This many moves cannot.
_PLANNED_MOVES = 20


def judge(thresholds: Thresholds, moves: int, elapsed_ms: int) -> Standing | None:
    """Each of these moves is part of a shortest win, and so had to be planned."""
    if standing := rules.too_fast(thresholds, moves, elapsed_ms):
        return standing
    if moves < _PLANNED_MOVES or elapsed_ms >= thresholds.planning_ms * moves:
        return None
    evidence = {"rule": "pace", "ms_per_move": elapsed_ms // moves}
    return Standing(state="held", reason=reasons.UNPLANNED_RUSH(), evidence=evidence)


def describe(rush_id: str, rush: Rush, *, with_evidence: bool) -> CaseResult:
    return CaseResult(
        game=rush_id,
        variant=rush.variant,
        origin="rush",
        day=rush.day,
        status="finished",
        moves=rush.solved_moves,
        elapsed_ms=rush.elapsed_ms,
        finished_ms=rush.started_ms + rush.elapsed_ms,
        standing=rush.standing.state,
        reason=rush.standing.english_reason,
        reason_text=rush.standing.reason,
        evidence={**rush.standing.evidence, "solved": rush.solved} if with_evidence else {},
        replay=False,
    )
