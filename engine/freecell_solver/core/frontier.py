"""The moves that wait to be tried: a bucket queue, cheapest first and newest among equals."""

import cython
from cython.cimports.freecell_solver.core.layout import (
    BUCKETS,
    NONE,
    ONE,
    CandidateRef,
    FrontierRef,
    Int,
    Move,
    Void,
    lowest_bit,
)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def clear_frontier(frontier: FrontierRef) -> Void:
    while frontier.filled_words:
        frontier.filled[lowest_bit(frontier.filled_words)] = 0
        frontier.filled_words &= frontier.filled_words - 1
    frontier.used = 0
    frontier.spare = NONE


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def push(frontier: FrontierRef, bucket: Int, parent: Int, move: Move) -> Void:
    """The caller has seen to it that there is room."""
    bucket = min(max(bucket, 0), BUCKETS - 1)
    index: Int = frontier.spare
    if index == NONE:
        index = frontier.used
        frontier.used += 1
    else:
        frontier.spare = frontier.candidates[index].next
    candidate: CandidateRef = frontier.candidates + index
    candidate.parent, candidate.move = parent, move
    word: Int = bucket >> 6
    # NONE in an empty bucket, without a branch that the processor would often guess wrong.
    is_first: Int = ~frontier.filled[word] >> (bucket & 63) & 1
    candidate.next = frontier.first[bucket] | -is_first
    frontier.first[bucket] = index
    frontier.filled[word] |= ONE << (bucket & 63)
    frontier.filled_words |= ONE << word


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def pop(frontier: FrontierRef) -> CandidateRef:
    """The best candidate of a frontier that is not empty, valid until the next push."""
    word: Int = lowest_bit(frontier.filled_words)
    bucket: Int = 64 * word + lowest_bit(frontier.filled[word])
    index: Int = frontier.first[bucket]
    candidate: CandidateRef = frontier.candidates + index
    frontier.first[bucket] = candidate.next
    if candidate.next == NONE:
        frontier.filled[word] &= frontier.filled[word] - 1
        if not frontier.filled[word]:
            frontier.filled_words &= frontier.filled_words - 1
    candidate.next = frontier.spare
    frontier.spare = index
    return candidate
