"""Simulated honest play: lines that nobody copied, at a fast player's pace."""

from heapq import heappop, heappush
from itertools import pairwise

from freecell_engine import after_automatic, apply_move, legal_moves


def independent_line(start, chance, most_positions=3000):
    """What a best-first search with tastes of its own finds, or None. It shares nothing with the
    product's solver."""
    weights = [chance.uniform(low, 3 * low) for low in (1.5, 1, 0.7, 0.3, 0.2)]
    frontier, seen = [(0, 0, after_automatic(start), ())], set()
    while frontier and len(seen) < most_positions:
        _, _, board, line = heappop(frontier)
        free_cell = "abcdefgi"[board.cells.index(None)] if None in board.cells else ""
        for move in legal_moves(board):
            if move[1] in "abcdefgi" and (move[1] != free_cell or move[0].isalpha()):
                continue
            after = after_automatic(apply_move(board, move).board)
            if after.won:
                return [*line, move]
            if (shape := (frozenset(after.columns), after.heights)) not in seen:
                seen.add(shape)
                burdens = (*_burdens(after), len(line))
                cost = sum(map(float.__mul__, weights, map(float, burdens))) + chance.random()
                heappush(frontier, (cost, len(seen), after, (*line, move)))
    return None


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
