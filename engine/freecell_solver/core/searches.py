"""The two searches. Both leave the winning position in the last node."""

import cython
from cython.cimports.cpython.time import monotonic
from cython.cimports.freecell_solver.core.layout import (
    BUCKETS,
    EXHAUSTED,
    MAX_MOVES,
    NARROW_BEAM,
    NONE,
    SEARCHING,
    STOPPED,
    WON,
    Appraisal,
    CandidateRef,
    CrowdsRef,
    EvaluatorRef,
    Flag,
    Int,
    Move,
    MoveList,
    NodeRef,
    Outcome,
    Position,
    PositionRef,
    RulesRef,
    SearchRef,
    Word,
)
from cython.cimports.libc.string import memcmp

if not cython.compiled:
    from freecell_solver.core.crowds import clear_crowds, crowd_of, join_crowd
    from freecell_solver.core.evaluation import appraise, evaluate, evaluate_move, prepare
    from freecell_solver.core.foresight import foresee, is_needed, moves_needed
    from freecell_solver.core.frontier import clear_frontier, pop, push
    from freecell_solver.core.moves import list_moves
    from freecell_solver.core.position import is_won, play
    from freecell_solver.core.tidying import tidy
    from freecell_solver.core.visited import keep_if_new, reindex


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _begin(search: SearchRef) -> Outcome:
    rules: RulesRef = cython.address(search.rules)
    start: PositionRef = cython.address(search.start)
    prepare(cython.address(search.evaluator), rules, start)
    search.start_cost = evaluate(cython.address(search.evaluator), rules, start)
    clear_frontier(cython.address(search.frontier))
    search.visited.nodes[search.avoided].position = search.start
    search.visited.nodes[search.avoided].parent = NONE
    if rules.tidy:
        tidy(rules, cython.address(search.visited.nodes[search.avoided].position))
    search.visited.count = search.avoided + 1
    reindex(cython.address(search.visited), 1024 + 2 * search.avoided)
    return WON if is_won(start) else SEARCHING


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _pointless_to_move(search: SearchRef, index: Int) -> Int:
    """The single card that has just moved, if no card went home: it could have gone directly."""
    node: NodeRef = search.visited.nodes + index
    if node.parent == NONE or node.move.count > 1 or search.rules.tidy:
        return NONE
    before: NodeRef = search.visited.nodes + node.parent
    return NONE if memcmp(before.position.heights, node.position.heights, 4) else node.move.card


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _expand(search: SearchRef, parent: Int) -> Flag:
    """Queue a node's moves, or return False if they might not fit.

    The positions that they lead to are weighed and thrown away: few will ever be needed.
    """
    if search.frontier.used + MAX_MOVES > search.frontier.capacity:
        return False
    rules: RulesRef = cython.address(search.rules)
    position: PositionRef = cython.address(search.visited.nodes[parent].position)
    crowds: CrowdsRef = cython.address(search.crowds)
    evaluator: EvaluatorRef = cython.address(search.evaluator)
    in_beam: Flag = search.longest != NONE
    pressed: Flag = (
        in_beam and position.moves + moves_needed(evaluator, rules, position) >= search.longest
    )
    if not in_beam:
        join_crowd(crowds, position)
    again: Int = _pointless_to_move(search, parent)
    appraisal = cython.declare(Appraisal)
    appraise(evaluator, rules, position, cython.address(appraisal))
    moves = cython.declare(MoveList)
    child = cython.declare(Position)
    index: Int
    for index in range(list_moves(rules, position, moves)):
        move: Move = moves[index]
        if move.card == again and move.count == 1:
            continue
        if pressed and not is_needed(evaluator, position, move):
            continue
        child = position[0]
        play(rules, cython.address(child), move)
        if rules.tidy:
            tidy(rules, cython.address(child))
        cost: Int = evaluate_move(
            evaluator, rules, position, cython.address(appraisal), move, cython.address(child)
        )
        if in_beam:
            cost += foresee(evaluator, rules, cython.address(child))
        else:
            cost += evaluator.weights.crowd * crowd_of(crowds, cython.address(child))[0]
        # Costs mostly fall, so the start sits high among the buckets.
        bucket: Int = ((cost - search.start_cost) >> 3) + BUCKETS * 3 // 4
        if is_won(cython.address(child)):
            bucket = 0
        push(cython.address(search.frontier), bucket, parent, move)
    return True


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _visit_next(search: SearchRef) -> Outcome:
    """Add the best waiting position that is new as the last node."""
    count: Int = search.visited.count
    if not search.frontier.filled_words:
        return EXHAUSTED
    if count >= search.limit or (count & 255 == 0 and monotonic() > search.deadline):
        return STOPPED
    node: NodeRef = search.visited.nodes + count
    while search.frontier.filled_words:
        candidate: CandidateRef = pop(cython.address(search.frontier))
        node.position = search.visited.nodes[candidate.parent].position
        play(cython.address(search.rules), cython.address(node.position), candidate.move)
        if search.rules.tidy:
            tidy(cython.address(search.rules), cython.address(node.position))
        if keep_if_new(cython.address(search.visited)):
            node.parent, node.move = candidate.parent, candidate.move
            return WON if is_won(cython.address(node.position)) else SEARCHING
    return EXHAUSTED


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def best_first(search: SearchRef) -> Outcome:
    """Always go on from the best position so far. No position is ever dropped."""
    search.longest = NONE
    clear_crowds(cython.address(search.crowds), search.limit)
    outcome: Outcome = _begin(search)
    while outcome == SEARCHING:
        if not _expand(search, search.visited.count - 1):
            return STOPPED
        outcome = _visit_next(search)
    return outcome


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def beam(search: SearchRef, width: Int, longest: Int) -> Outcome:
    """Go on, move by move, from the best positions. Failing proves nothing.

    It keeps `width` at first and ever fewer, since it is early that good moves are hard to tell.
    A position that has no move to spare makes only those that it needs.
    """
    search.longest = longest
    if _begin(search) == WON:
        return WON
    layer: Int = search.avoided
    depth: Int
    for depth in range(longest):
        next_layer: Int = search.visited.count
        clear_frontier(cython.address(search.frontier))
        parent: Int
        for parent in range(layer, next_layer):
            _expand(search, parent)
        outcome: Outcome = SEARCHING
        narrowed: Int = width - width * cython.cast(Word, depth) // longest
        end: Int = next_layer + max(narrowed, min(width, NARROW_BEAM))
        while outcome == SEARCHING and search.visited.count < end:
            outcome = _visit_next(search)
        if outcome in (WON, STOPPED):
            return outcome
        layer = next_layer
    return STOPPED
