"""Positions that are known to have no win within some number of moves.

A newer one overwrites an older one in its slot. Forgetting costs only time, so a proof never runs
out of memory.
"""

import cython
from cython.cimports.freecell_solver.core.layout import (
    FIRST_REFUTATIONS,
    KEY_WORDS,
    Flag,
    Int,
    PositionRef,
    Refutation,
    RefutationRef,
    RefutationsRef,
    Void,
    Word,
)
from cython.cimports.libc.string import memcmp, memcpy, memset


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def forget_refutations(table: RefutationsRef) -> Void:
    table.size, table.stored = FIRST_REFUTATIONS, 0
    memset(table.slots, 0, table.size * cython.sizeof(Refutation))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_refuted(table: RefutationsRef, position: PositionRef, hashed: Word, moves: Int) -> Flag:
    slot: RefutationRef = table.slots + (hashed & table.size - 1)
    # Hashes only save time: a proof must rest on whole positions.
    return slot.moves >= cython.cast(Word, moves) and not memcmp(slot.key, position, 8 * KEY_WORDS)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def refute(table: RefutationsRef, position: PositionRef, hashed: Word, moves: Int) -> Void:
    table.stored += 1
    if table.stored > table.size and 2 * table.size <= table.capacity:
        # One more bit of the hash picks one of the two copies, and what the other says is true.
        memcpy(table.slots + table.size, table.slots, table.size * cython.sizeof(Refutation))
        table.size *= 2
    slot: RefutationRef = table.slots + (hashed & table.size - 1)
    memcpy(slot.key, position, 8 * KEY_WORDS)
    slot.moves = moves
