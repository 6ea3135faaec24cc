"""Reading the losing move and the detours off the findings."""

from itertools import pairwise

from freecell_solver.review.course import Visit
from freecell_solver.review.findings import Findings
from freecell_solver.review.results import Detour, LosingMove

_DETOURS_SHOWN = 3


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
