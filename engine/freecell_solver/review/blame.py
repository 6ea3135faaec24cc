"""Reading the losing move, the detours and the wasteful finish off the findings."""

from itertools import pairwise

from freecell_solver.puzzles import appraise
from freecell_solver.review.course import Visit
from freecell_solver.review.findings import Findings
from freecell_solver.review.results import Detour, LosingMove, WastefulFinish

_DETOURS_SHOWN = 3
_PUZZLE_MOVES = range(2, 13)


def losing_move(kept: list[Visit], findings: Findings) -> LosingMove | None:
    for before, after in pairwise(kept):
        line = findings.lines.get(before.board)
        if line and after.action and findings.verdict(after.board) == "unwinnable":
            return LosingMove(after.seq, after.action, line[0], line)
    return None


def costliest_detours(kept: list[Visit], findings: Findings) -> tuple[Detour, ...]:
    """A detour is a stretch over which moves made plus moves needed keeps rising."""
    detours: list[Detour] = []
    for before, after in pairwise(visit for visit in kept if visit.board in findings.lines):
        line, rest = findings.lines[before.board], findings.lines[after.board]
        cost = after.moves + len(rest) - before.moves - len(line)
        if cost <= 0:
            continue
        if detours and detours[-1].last_seq == before.seq:
            begun = detours.pop()
            detours.append(Detour(begun.first_seq, after.seq, begun.cost + cost, begun.line))
        else:
            detours.append(Detour(before.seq + 1, after.seq, cost, line))
    return tuple(sorted(detours, key=lambda detour: -detour.cost)[:_DETOURS_SHOWN])


def wasteful_finish(kept: list[Visit], findings: Findings) -> WastefulFinish | None:
    """Of the points that make a puzzle, the one that wasted most, and of those the latest."""
    if not kept[-1].board.won:
        return None
    finishes = [
        (WastefulFinish(visit.seq, kept[-1].moves - visit.moves, len(line)), visit.board)
        for visit in kept
        if visit.board in findings.proved
        and len(line := findings.lines[visit.board]) in _PUZZLE_MOVES
    ]
    finishes.sort(key=lambda found: (found[0].moves - found[0].taken, -found[0].seq))
    for finish, board in finishes:
        if finish.taken > finish.moves and appraise(board, finish.moves):
            return finish
    return None
