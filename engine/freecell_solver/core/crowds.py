"""Counting the positions tried that have dug equally deep into every column.

A search that has lost its way shuffles the same few cards about. Charging for each position
like those already tried sends it elsewhere. The counts only guide, so they may collide.
"""

import cython
from cython.cimports.freecell_solver.core.layout import (
    CROWD_BITS,
    CROWD_LIMIT,
    HASH_FACTOR,
    ByteRef,
    CrowdsRef,
    Int,
    PositionRef,
    Void,
    Word,
)
from cython.cimports.libc.string import memcpy, memset


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def clear_crowds(crowds: CrowdsRef, positions: Int) -> Void:
    """Use no more counts than a search of this size needs, since clearing them takes time."""
    crowds.bits = 11
    while crowds.bits < CROWD_BITS and 1 << crowds.bits < 4 * positions:
        crowds.bits += 1
    memset(crowds.counts, 0, 1 << crowds.bits)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def crowd_of(crowds: CrowdsRef, position: PositionRef) -> ByteRef:
    depths: Word = 0
    memcpy(cython.address(depths), position.kept, 8)
    # Seahaven's last two columns.
    depths ^= position.kept[8] << 4 | position.kept[9] << 12
    return crowds.counts + (depths * HASH_FACTOR >> 64 - crowds.bits)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def join_crowd(crowds: CrowdsRef, position: PositionRef) -> Void:
    count: ByteRef = crowd_of(crowds, position)
    count[0] += count[0] < CROWD_LIMIT
