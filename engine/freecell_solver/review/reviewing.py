"""Spending a bounded amount of search on a game: verdicts first, then lengths, then blame."""

import time
from collections.abc import Callable, Sequence

from freecell_engine import Board
from freecell_solver._core import Prover
from freecell_solver.proving import deepen
from freecell_solver.results import MEBIBYTE, Budget, Solution
from freecell_solver.review.blame import costliest_detours, losing_move, wasteful_finish
from freecell_solver.review.course import Visit, follow, standing
from freecell_solver.review.findings import Findings
from freecell_solver.review.results import Assessment, Review
from freecell_solver.shortening import solve_short
from freecell_solver.solving import solve

#: Positions for a first try at every verdict, and for a second at those still unknown.
_QUICK, _THOROUGH = 50_000, 4_000_000
#: Effort for each position's length, and for all of them together.
_EFFORT, _TOTAL_EFFORT = 0.03, 3.0
#: How many ends of detours get a second, harder search, and with what effort.
_SECOND_SEARCHES, _SECOND_EFFORT = 6, 0.4
#: Positions for proving a length, and how many proofs may fail before the rest are left alone.
_PROOF, _FAILED_PROOFS = 50_000, 2


def review(
    start: Board,
    actions: Sequence[str],
    on_progress: Callable[[int, int], None] | None = None,
    *,
    seconds: float = 20.0,
) -> Review:
    """Review a game from its moves, undos and restarts, or raise the engine's error for one.

    `on_progress(done, total)` is called between searches; an exception from it ends the review.
    Searching stops after `seconds`, and what is not settled by then is "unknown".
    """
    visits = follow(start, actions)
    kept, last = standing(visits), visits[-1]
    analysis = _Analysis(visits, seconds, on_progress)
    par = analysis.find_par(start)
    analysis.settle_verdicts()
    analysis.shorten_lines()
    analysis.prove_lengths()
    analysis.check_detours(kept)
    findings = analysis.findings
    return Review(
        won=last.board.won,
        moves=last.moves,
        par=par,
        shortest=visits[0].board in findings.proved and findings.needed(visits[0].board) == par,
        efficiency=par / last.moves if par and last.board.won else None,
        assessments=tuple(
            Assessment(
                seq,
                action,
                moves,
                findings.verdict(board),
                findings.needed(board),
                board in findings.proved,
            )
            for seq, action, moves, board, _ in visits
        ),
        losing_move=losing_move(kept, findings),
        detours=costliest_detours(kept, findings),
        finish=wasteful_finish(kept, findings),
    )


class _Analysis:
    def __init__(
        self, visits: list[Visit], seconds: float, on_progress: Callable[[int, int], None] | None
    ) -> None:
        self.findings = Findings(visits)
        self._visits = visits
        self._boards = list(dict.fromkeys(visit.board for visit in visits))
        self._deadline = time.monotonic() + seconds
        self._on_progress = on_progress
        self._done = 0

    def find_par(self, start: Board) -> int | None:
        solution = solve_short(start, budget=Budget(seconds=self._seconds_left() / 2))
        self.findings.add(self._boards[0], solution)
        self._advance()
        return None if solution.moves is None else len(solution.moves)

    def settle_verdicts(self) -> None:
        """In the order of play, since one proof of a loss settles all that follows it."""
        for positions in (_QUICK, _THOROUGH):
            stop = time.monotonic() + self._seconds_left() / 2
            for board in self._boards:
                seconds = stop - time.monotonic()
                if seconds > 0 and self.findings.verdict(board) == "unknown":
                    self.findings.add(board, solve(board, Budget(positions, seconds)))
        self._advance()

    def shorten_lines(self) -> None:
        effort = min(_EFFORT, _TOTAL_EFFORT / len(self._boards))
        for board in self._boards:
            if self._seconds_left() and self.findings.verdict(board) != "unwinnable":
                self.findings.borrow(board)
                self._shorten(board, effort)
            self._advance()

    def prove_lengths(self) -> None:
        """From the end backwards, since proofs cost more with every move."""
        findings, prover, failed = self.findings, Prover(16 * MEBIBYTE), 0
        for board in reversed(self._boards):
            if failed < _FAILED_PROOFS and board in findings.lines and board not in findings.proved:
                prover.load(board)
                known = Solution("winnable", findings.lines[board], 0)
                best, _ = deepen(prover, known, prover.bound, _PROOF, self._deadline)
                findings.add(board, best)
                failed += not best.shortest

    def check_detours(self, kept: list[Visit]) -> None:
        """A detour may be only a weak search at its end, so look there again, harder."""
        checked: set[Board] = set()
        for _ in range(_SECOND_SEARCHES):
            ends = [
                self._visits[found.last_seq] for found in costliest_detours(kept, self.findings)
            ]
            if end := next((end for end in ends if end.board not in checked), None):
                checked.add(end.board)
                self._shorten(end.board, _SECOND_EFFORT)
                self._pass_on(end.seq)
            self._advance()

    def _shorten(self, board: Board, effort: float) -> None:
        is_open = board in self.findings.lines and board not in self.findings.proved
        if is_open and (seconds := self._seconds_left()):
            self.findings.add(board, solve_short(board, effort, Budget(_THOROUGH, seconds)))

    def _pass_on(self, seq: int) -> None:
        """Offer a better line to the positions that follow, for as long as it helps them."""
        for visit in self._visits[seq + 1 :]:
            needed = self.findings.needed(visit.board)
            if self._seconds_left():
                self.findings.borrow(visit.board)
            if self.findings.needed(visit.board) == needed:
                return

    def _seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0)

    def _advance(self) -> None:
        self._done += 1
        if self._on_progress:
            self._on_progress(self._done, 2 + len(self._boards) + _SECOND_SEARCHES)
