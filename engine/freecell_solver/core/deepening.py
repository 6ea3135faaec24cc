"""Whether a win within some number of moves exists: a depth-first search, cut by the bound."""

import cython
from cython.cimports.cpython.time import monotonic
from cython.cimports.freecell_solver.core.layout import (
    CELL,
    EXHAUSTED,
    HOME,
    STOPPED,
    WON,
    BoundRef,
    Flag,
    Int,
    Move,
    MoveList,
    Outcome,
    Position,
    PositionRef,
    ProofRef,
    RefutationsRef,
    RulesRef,
    Word,
)
from cython.cimports.libc.string import memcmp

if not cython.compiled:
    from freecell_solver.core.bound import frees_stuck_run, least_moves, lifts_kept_card
    from freecell_solver.core.move_order import could_come_first
    from freecell_solver.core.moves import list_moves
    from freecell_solver.core.position import is_won, play
    from freecell_solver.core.refutations import is_refuted, refute
    from freecell_solver.core.visited import hash_of


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def win_within(
    proof: ProofRef, position: PositionRef, left: Int, prepared_from: PositionRef
) -> Outcome:
    """Look for a win in at most `left` moves, and leave it in the proof's line.

    `prepared_from` is the position before the last move, if that only prepared, and else NULL.
    """
    if is_won(position):
        proof.length = position.moves
        return WON
    rules: RulesRef = cython.address(proof.rules)
    bound: BoundRef = cython.address(proof.bound)
    spare: Int = left - least_moves(bound, rules, position, left)
    if spare < 0 or left == 0:
        return EXHAUSTED
    refutations: RefutationsRef = cython.address(proof.refutations)
    hashed: Word = hash_of(position)
    if is_refuted(refutations, position, hashed, left):
        return EXHAUSTED
    if proof.positions >= proof.limit or (
        proof.positions & 1023 == 0 and monotonic() > proof.deadline
    ):
        return STOPPED
    proof.positions += 1

    moves = cython.declare(MoveList)
    child = cython.declare(Position)
    index: Int
    for index in range(list_moves(rules, position, moves)):
        move: Move = moves[index]
        lifts: Flag = move.source != CELL and lifts_kept_card(position, move)
        if not spare and not lifts and move.target != HOME:
            continue
        prepares: Flag = move.target != HOME and not (
            lifts and frees_stuck_run(bound, position, move)
        )
        if prepared_from:
            last: Move = proof.line[position.moves - 1]
            if (not prepares or move.card < last.card) and could_come_first(
                rules, prepared_from, last, move
            ):
                continue
        child = position[0]
        play(rules, cython.address(child), move)
        proof.line[position.moves] = move
        prepares = prepares and not memcmp(child.heights, position.heights, 4)
        outcome: Outcome = win_within(
            proof, cython.address(child), left - 1, position if prepares else cython.NULL
        )
        if outcome != EXHAUSTED:
            return outcome
    # After a preparing move not every move was tried, so nothing is known of the position itself.
    if not prepared_from:
        refute(refutations, position, hashed, left)
    return EXHAUSTED
