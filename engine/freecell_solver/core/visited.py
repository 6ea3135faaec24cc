"""The positions that a search has reached, and a hash table that finds them again."""

import cython
from cython.cimports.freecell_solver.core.layout import (
    HASH_FACTOR,
    KEY_WORDS,
    Flag,
    Int,
    NodeRef,
    PositionRef,
    Slot,
    SlotRef,
    VisitedRef,
    Void,
    Word,
)
from cython.cimports.libc.string import memcmp, memcpy, memset


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def hash_of(position: PositionRef) -> Word:
    mixed: Word = 0
    word: Word = 0
    index: Int
    for index in range(KEY_WORDS):
        memcpy(cython.address(word), cython.cast(cython.p_char, position) + 8 * index, 8)
        mixed = ((mixed << 23 | mixed >> 41) ^ word) * HASH_FACTOR
    return (mixed ^ mixed >> 32) * HASH_FACTOR >> 32


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _claim_slot(visited: VisitedRef, index: Int) -> Flag:
    """Enter a node in the table, unless its position is there already."""
    node: NodeRef = visited.nodes + index
    hashed: Word = hash_of(cython.address(node.position))
    place: Word = hashed * visited.slot_count >> 32
    while True:
        slot: SlotRef = visited.slots + place
        if not slot.node:
            slot.hash, slot.node = hashed, index + 1
            return True
        # Hashes only save time: a proof must rest on whole positions.
        if slot.hash == hashed and memcmp(visited.nodes + slot.node - 1, node, 8 * KEY_WORDS) == 0:
            return False
        place += 1
        if place == cython.cast(Word, visited.slot_count):
            place = 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def reindex(visited: VisitedRef, slot_count: Int) -> Void:
    """Rebuild the table at a new size. It starts small, because most searches are."""
    visited.slot_count = min(slot_count, 2 * visited.capacity)
    memset(visited.slots, 0, visited.slot_count * cython.sizeof(Slot))
    index: Int
    for index in range(visited.count):
        _claim_slot(visited, index)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def keep_if_new(visited: VisitedRef) -> Flag:
    """Keep the node that was written just past the last one, if its position is new."""
    if 2 * visited.count >= visited.slot_count:
        reindex(visited, 5 * visited.count)
    if not _claim_slot(visited, visited.count):
        return False
    visited.count += 1
    return True
