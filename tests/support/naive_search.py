"""A search written on the engine alone, to check the solver against."""

import heapq
from itertools import pairwise
from typing import NamedTuple

from freecell_engine import after_automatic, apply_move, legal_moves


class Answer(NamedTuple):
    winnable: bool
    positions: int


def unordered(board):
    """What is left of a position when the order of columns and cells is ignored."""
    return frozenset(board.columns), frozenset(board.cells) - {None}


def _disorder(board):
    height = board.ranking.height
    rises = sum(height[a] < height[b] for column in board.columns for a, b in pairwise(column))
    return 2 * rises - board.home - board.cells.count(None)


def naive_search(board, most):
    """Try every move, tidy positions first. None if that takes more than `most` positions."""
    start = after_automatic(board)
    seen, waiting = {unordered(start)}, [(0, 0, start)]
    while waiting and len(seen) <= most:
        *_, position = heapq.heappop(waiting)
        if position.won:
            return Answer(True, len(seen))
        for move in legal_moves(position):
            child = after_automatic(apply_move(position, move).board)
            if unordered(child) not in seen:
                seen.add(unordered(child))
                heapq.heappush(waiting, (_disorder(child), len(seen), child))
    return None if waiting else Answer(False, len(seen))


def fewest_moves(board, most):
    """Breadth first, with no bound. None if there is no win among the nearest `most` positions."""
    layer = [after_automatic(board)]
    seen, moves = {unordered(layer[0])}, 0
    while layer:
        moves += 1
        following = []
        for position in layer:
            for move in legal_moves(position):
                child = after_automatic(apply_move(position, move).board)
                if child.won:
                    return moves
                if unordered(child) not in seen:
                    seen.add(unordered(child))
                    following.append(child)
            if len(seen) > most:
                return None
        layer = following
    return None
