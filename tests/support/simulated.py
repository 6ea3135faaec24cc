"""Simulated play: lines that nobody copied, a fast player's pace, and a disguised copy."""

import random
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from operator import mul

from freecell_engine import Game, after_automatic, apply_move, legal_moves
from freecell_engine.notation import CELL_NAMES


def independent_line(start, chance, most_positions=3000):
    """What a best-first search with tastes of its own finds, or None. It shares nothing with the
    product's solver."""
    weights = [chance.uniform(low, 3 * low) for low in (1.5, 1, 0.7, 0.3, 0.2)]
    frontier, seen = [(0, 0, after_automatic(start), ())], set()
    while frontier and len(seen) < most_positions:
        _, _, board, line = heappop(frontier)
        for move, after, shape in _choices(board):
            if after.won:
                return [*line, move]
            if shape not in seen:
                seen.add(shape)
                cost = sum(map(mul, weights, (*_burdens(after), len(line)))) + chance.random()
                heappush(frontier, (cost, len(seen), after, (*line, move)))
    return None


@lru_cache(maxsize=10_000)
def _choices(board):
    """Players of one deal pass through many of the same positions."""
    free_cell = CELL_NAMES[board.cells.index(None)] if None in board.cells else ""
    results = [
        (move, after_automatic(apply_move(board, move).board))
        for move in legal_moves(board)
        if move[1] not in CELL_NAMES or (move[1] == free_cell and not move[0].isalpha())
    ]
    return [(move, after, (frozenset(after.columns), after.heights)) for move, after in results]


@cache
def found_line(start, seed):
    line = independent_line(start, random.Random(seed))
    assert line, "this search finds no win"
    return tuple(line)


@lru_cache(maxsize=30_000)
def _burdens(board):
    height = board.ranking.height
    disorder = sum(height[a] < height[b] for column in board.columns for a, b in pairwise(column))
    covering = sum(
        len(column) - 1 - place
        for column in board.columns
        for place, card in enumerate(column)
        if height[card] == board.heights[board.ranking.foundation[card]]
    )
    return 52 - board.home, disorder, sum(map(bool, board.cells)), covering


def arrival_times(count, chance, mean_ms=400):
    """When the server sees each action: in bursts, and all at once after a dropped link."""
    pauses = [
        chance.choice([0.15, 0.15, 1, 1, 2.7]) * chance.uniform(0.8, 1.2) for _ in range(count)
    ]
    scale, times = mean_ms * count / sum(pauses), [0.0]
    for pause in pauses:
        times.append(times[-1] + pause * scale)
    dropped = chance.randrange(count)
    back = times[min(dropped + 25, count)]
    return [round(max(at, back) if place > dropped else at) for place, at in enumerate(times)][1:]


def padded_copy(start, line, chance):
    """`line` through other cells, with undone moves and idle trips between cells put in."""
    cells = CELL_NAMES[: len(start.cells)]
    game, original, actions = Game(start), Game(start), []

    def act(*more):
        actions.extend(map(game.act, more))

    def free_cells():
        return [name for name, card in zip(cells, game.board.cells, strict=True) if not card]

    for move in line:
        source, target, count = move[0], move[1], move[2:]
        idle = [one for one in legal_moves(game.board) if _is_safe(game.board, one)]
        if idle and chance.random() < 0.3:
            act(chance.choice(idle), "undo")
        taken = [name for name in cells if name not in free_cells()]
        if taken and free_cells() and chance.random() < 0.5:
            act(chance.choice(taken) + chance.choice(free_cells()))
        if source in cells:
            source = cells[game.board.cells.index(original.board.cells[cells.index(source)])]
        if target in cells:
            target = free_cells()[-1]
        original.play(move)
        act(source + target + count)
    return actions


def _is_safe(board, move):
    """A move that wins cannot be undone."""
    return not after_automatic(apply_move(board, move).board).won


async def play_at(server, wire, game, actions, times):
    """Play each action when the server's clock shows its time, and return the game's `result`."""
    for action, (before, at) in zip(actions, pairwise([0, *times]), strict=True):
        server.clock.advance(at - before)
        await wire.play(game, [action])
    await server.settled(game["id"])
    return await wire.ok("result", game=game["id"])


async def play_evenly(server, wire, game, actions, pace_ms):
    times = [pace_ms * count for count in range(1, len(actions) + 1)]
    return await play_at(server, wire, game, actions, times)
