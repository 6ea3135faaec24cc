"""The door from Python into the searches."""

from collections.abc import Sequence

import cython
from cython.cimports.freecell_solver.core.layout import (
    EXHAUSTED,
    NONE,
    WON,
    Bytes,
    Candidate,
    CandidateRef,
    CellList,
    Int,
    Move,
    Node,
    NodeRef,
    Outcome,
    Position,
    RulesRef,
    Search,
    SearchRef,
    Seconds,
    Slot,
    SlotRef,
)
from cython.cimports.libc.stdlib import free, malloc
from cython.cimports.libc.string import memcpy

from freecell_engine import Board

if not cython.compiled:
    from freecell_solver.core.boards import (
        read_board,
        read_cells,
        read_rules,
        read_weights,
        write_move,
    )
    from freecell_solver.core.position import play
    from freecell_solver.core.searches import beam, best_first
    from freecell_solver.core.tidying import next_step

#: The memory is shared out as if each position had this many moves waiting.
_CANDIDATES_PER_NODE = 6


@cython.final
@cython.cclass
class Searcher:
    """Runs one search at a time in a fixed amount of memory, with the GIL released."""

    _search: Search
    _cells: CellList
    _outcome: Outcome
    _variant: object

    def __init__(self, memory: int) -> None:
        waiting: Bytes = _CANDIDATES_PER_NODE
        each: Bytes = (
            cython.sizeof(Node) + 2 * cython.sizeof(Slot) + waiting * cython.sizeof(Candidate)
        )
        capacity: Int = min(memory // each, 2**27)
        search: SearchRef = cython.address(self._search)
        # The system lends the pages only as they are used.
        search.visited.nodes = cython.cast(NodeRef, malloc(capacity * each))
        if not search.visited.nodes:
            raise MemoryError
        search.visited.capacity = capacity
        search.visited.slots = cython.cast(SlotRef, search.visited.nodes + capacity)
        search.frontier.candidates = cython.cast(CandidateRef, search.visited.slots + 2 * capacity)
        search.frontier.capacity = waiting * capacity

    def __dealloc__(self) -> None:
        free(self._search.visited.nodes)

    def load(self, board: Board, avoid: Sequence[Board] = ()) -> None:
        """Set where searches start, and other positions of that game that they must not enter."""
        search: SearchRef = cython.address(self._search)
        variant = board.ranking.variant
        if variant is not self._variant or len(board.cells) != search.rules.cells:
            search.rules.cells = variant.cell_count(len(board.cells))
            read_rules(variant, cython.address(search.rules))
            self._variant = variant
        search.start = read_board(board, cython.address(search.rules))
        read_cells(board, self._cells)
        if len(avoid) >= search.visited.capacity:
            raise MemoryError
        search.avoided = len(avoid)
        for index, other in enumerate(avoid):
            search.visited.nodes[index].position = read_board(other, cython.address(search.rules))

    def best_first(
        self,
        weights: bytes,
        positions: int,
        deadline: Seconds,
        splits: bool = True,
        tidy: bool = False,
    ) -> bool:
        """Search until a win, `positions` or the `time.monotonic` deadline, or until exhausted.

        Without `splits`, no part of a run goes to a cell or an empty column. A `tidy`
        search is for a same-suit game with no position to avoid.
        """
        self._set_up(weights, positions, deadline)
        self._search.rules.splits, self._search.rules.tidy = splits, tidy
        with cython.nogil:
            self._outcome = best_first(cython.address(self._search))
        return bool(self._outcome == WON)

    def beam(
        self,
        weights: bytes,
        width: Int,
        longest: Int,
        positions: int,
        deadline: Seconds,
        splits: bool = True,
    ) -> bool:
        """Look for a win in at most `longest` moves."""
        self._set_up(weights, positions, deadline)
        self._search.rules.splits, self._search.rules.tidy = splits, False
        with cython.nogil:
            self._outcome = beam(cython.address(self._search), width, longest)
        return bool(self._outcome == WON)

    @cython.cfunc
    def _set_up(self, weights: bytes, positions: int, deadline: Seconds) -> None:
        search: SearchRef = cython.address(self._search)
        read_weights(weights, cython.address(search.evaluator.weights))
        search.limit = min(positions + search.avoided, search.visited.capacity)
        search.deadline = deadline

    @property
    def capacity(self) -> int:
        """How many positions fit."""
        return int(self._search.visited.capacity)

    @property
    def positions(self) -> int:
        """How many positions the last search reached."""
        return int(self._search.visited.count - self._search.avoided)

    @property
    def exhausted(self) -> bool:
        """Whether the last search reached every position that its moves lead to."""
        return bool(self._outcome == EXHAUSTED)

    def line(self) -> tuple[str, ...]:
        """The moves to the last position that the last search reached."""
        nodes: NodeRef = self._search.visited.nodes
        # The table of visited positions is done with, so it holds the way back from the end.
        path: SlotRef = self._search.visited.slots
        length: Int = 0
        index: Int = self._search.visited.count - 1
        while nodes[index].parent != NONE:
            path[length].node = index
            length += 1
            index = nodes[index].parent
        cells = cython.declare(CellList)
        memcpy(cells, self._cells, cython.sizeof(CellList))
        moves: list[str] = []
        rules: RulesRef = cython.address(self._search.rules)
        position: Position = self._search.start
        for index in range(length - 1, -1, -1):
            move: Move = nodes[path[index].node].move
            while True:
                step: Move = next_step(cython.address(position), move) if rules.tidy else move
                moves.append(write_move(cython.address(position), step, cells))
                play(rules, cython.address(position), step)
                if step.card == move.card and step.source == move.source:
                    break
        return tuple(moves)
