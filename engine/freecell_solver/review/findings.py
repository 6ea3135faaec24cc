"""What is known about a game's positions, kept consistent along the moves that join them."""

from collections import defaultdict, deque
from itertools import pairwise

from freecell_engine import Board
from freecell_solver.results import Solution, Verdict
from freecell_solver.review.borrowing import borrowed_lines
from freecell_solver.review.course import Visit


class Findings:
    """A win from a position is a win from those before it; a loss is a loss for those after."""

    def __init__(self, visits: list[Visit]) -> None:
        #: The shortest win found from each position.
        self.lines: dict[Board, tuple[str, ...]] = {}
        #: The positions whose win is proved to be the shortest.
        self.proved: set[Board] = set()
        self._lost: set[Board] = set()
        self._before: dict[Board, dict[Board, str]] = defaultdict(dict)
        self._after: dict[Board, list[Board]] = defaultdict(list)
        for earlier, later in pairwise(visits):
            if later.action and later.moves > earlier.moves:
                self._before[later.board][earlier.board] = later.action
                self._after[earlier.board].append(later.board)
        if visits[-1].board.won:
            self.add(visits[-1].board, Solution("winnable", (), 0, shortest=True))

    def verdict(self, board: Board) -> Verdict:
        if board in self.lines:
            return "winnable"
        return "unwinnable" if board in self._lost else "unknown"

    def needed(self, board: Board) -> int | None:
        return len(self.lines[board]) if board in self.lines else None

    def add(self, board: Board, solution: Solution) -> None:
        if solution.moves is not None:
            self._add_win(board, solution.moves)
            if solution.shortest:
                self.proved.add(board)
        elif solution.verdict == "unwinnable":
            self._add_loss(board)

    def borrow(self, board: Board) -> None:
        """Try the wins from the positions just before, so that one weak search blames no move."""
        for earlier, move in self._before[board].items():
            if earlier in self.lines:
                for line in borrowed_lines(earlier, self.lines[earlier], move, board):
                    self._add_win(board, line)

    def _add_win(self, board: Board, line: tuple[str, ...]) -> None:
        queue = deque([(board, line)])
        while queue:
            board, line = queue.popleft()
            if board not in self.lines or len(line) < len(self.lines[board]):
                self.lines[board] = line
                queue += [(earlier, (move, *line)) for earlier, move in self._before[board].items()]

    def _add_loss(self, board: Board) -> None:
        stack = [board]
        while stack:
            if (board := stack.pop()) not in self._lost:
                self._lost.add(board)
                stack += self._after[board]
