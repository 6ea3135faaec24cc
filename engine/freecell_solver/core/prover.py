"""The door from Python into the search for the shortest win."""

import cython
from cython.cimports.freecell_solver.core.layout import (
    FIRST_REFUTATIONS,
    LONGEST_PROOF,
    STOPPED,
    WON,
    CellList,
    Evaluator,
    EvaluatorRef,
    Int,
    MoveList,
    Outcome,
    Position,
    PositionRef,
    Proof,
    ProofRef,
    Refutation,
    RefutationRef,
    RulesRef,
    Seconds,
    Word,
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
    from freecell_solver.core.bound import least_moves, survey
    from freecell_solver.core.deepening import win_within
    from freecell_solver.core.evaluation import evaluate, prepare
    from freecell_solver.core.moves import list_moves
    from freecell_solver.core.position import play
    from freecell_solver.core.refutations import forget_refutations


@cython.final
@cython.cclass
class Prover:
    """Settles whether short wins exist, with the GIL released.

    What it learns about one position serves it for the next of the same game.
    """

    _proof: Proof
    _evaluator: Evaluator
    _cells: CellList
    _memory: cython.p_char
    _game: object

    def __init__(self, memory: int) -> None:
        each: Word = cython.sizeof(Refutation)
        capacity: Word = min(max(memory // each, FIRST_REFUTATIONS), 2**30)
        # The system lends the pages only as they are used.
        self._memory = cython.cast(cython.p_char, malloc((capacity + 1) * each))
        if not self._memory:
            raise MemoryError
        aligned: cython.p_char = self._memory + each - cython.cast(Word, self._memory) % each
        self._proof.refutations.slots = cython.cast(RefutationRef, aligned)
        self._proof.refutations.capacity = capacity

    def __dealloc__(self) -> None:
        free(self._memory)

    def load(self, board: Board) -> None:
        proof: ProofRef = cython.address(self._proof)
        rules: RulesRef = cython.address(proof.rules)
        game = (board.variant.key, board.variant.cell_count(len(board.cells)))
        if game != self._game:
            read_rules(board.variant, rules)
            rules.cells, rules.splits, rules.tidy = len(board.cells), True, False
            forget_refutations(cython.address(proof.refutations))
            self._game = game
        proof.start = read_board(board, rules)
        read_cells(board, self._cells)
        survey(cython.address(proof.bound), rules, cython.address(proof.start))

    @property
    def bound(self) -> int:
        """No win is shorter."""
        proof: ProofRef = cython.address(self._proof)
        return int(
            least_moves(
                cython.address(proof.bound),
                cython.address(proof.rules),
                cython.address(proof.start),
                LONGEST_PROOF,
            )
        )

    @property
    def positions(self) -> int:
        """How many positions all its searches have tried the moves of."""
        return int(self._proof.positions)

    def wins_within(self, moves: Int, positions: int, deadline: Seconds) -> bool | None:
        """None if `positions`, counted as above, or the `time.monotonic` deadline comes first."""
        self._proof.limit, self._proof.deadline = positions, deadline
        outcome: Outcome = self._search(cython.address(self._proof.start), moves)
        return None if outcome == STOPPED else bool(outcome == WON)

    def line(self) -> tuple[str, ...]:
        """The win that `wins_within` has just found."""
        cells = cython.declare(CellList)
        memcpy(cells, self._cells, cython.sizeof(CellList))
        position: Position = self._proof.start
        moves = []
        index: Int
        for index in range(self._proof.length):
            moves.append(write_move(cython.address(position), self._proof.line[index], cells))
            play(
                cython.address(self._proof.rules), cython.address(position), self._proof.line[index]
            )
        return tuple(moves)

    def choices(
        self, moves: Int, weights: bytes, positions: int, deadline: Seconds
    ) -> list[tuple[int, str, bool]] | None:
        """For each move: its cost by these weights, itself, and whether it wins within `moves`."""
        self._proof.limit, self._proof.deadline = positions, deadline
        rules: RulesRef = cython.address(self._proof.rules)
        start: PositionRef = cython.address(self._proof.start)
        evaluator: EvaluatorRef = cython.address(self._evaluator)
        read_weights(weights, cython.address(evaluator.weights))
        prepare(evaluator, rules, start)
        listed = cython.declare(MoveList)
        cells = cython.declare(CellList)
        choices = []
        index: Int
        for index in range(list_moves(rules, start, listed)):
            child: Position = start[0]
            play(rules, cython.address(child), listed[index])
            outcome: Outcome = self._search(cython.address(child), moves - 1)
            if outcome == STOPPED:
                return None
            memcpy(cells, self._cells, cython.sizeof(CellList))
            cost: Int = evaluate(evaluator, rules, cython.address(child))
            choices.append((cost, write_move(start, listed[index], cells), bool(outcome == WON)))
        return choices

    @cython.cfunc
    def _search(self, position: PositionRef, moves: Int) -> Outcome:
        outcome: Outcome = STOPPED
        if position.moves + moves <= LONGEST_PROOF:
            with cython.nogil:
                outcome = win_within(cython.address(self._proof), position, moves, cython.NULL)
        return outcome
