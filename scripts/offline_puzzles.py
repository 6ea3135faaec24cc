"""Makes the unrated puzzles that a browser offers while it has no server.

A browser has no solver, so each puzzle lists every right move. No server ever sets these puzzles.
"""

import json
import random
from collections.abc import Iterator
from dataclasses import asdict
from itertools import cycle, islice
from pathlib import Path

from freecell_engine import VARIANTS, Board, Game, apply_move, legal_moves
from freecell_engine.moves import pile_at
from freecell_engine.notation import CELL_INDEX, HOME
from freecell_protocol.games import Layout
from freecell_solver.puzzles import Puzzle, compose, is_idle, winning_line
from freecell_solver.reasons import reasons_along

STOCK = Path(__file__).parents[1] / "clients/freecell_web/src/state/puzzles/stock.json"
#: The lengths of the puzzles, in turn.
MOVES = (3, 4, 5, 4, 6, 5, 7, 6, 8, 10)
MOST_POSITIONS = 24


def move_name(board: Board, move: str) -> str:
    """The leading card and what it lands on, which is alike for all empty cells or columns."""
    target = move[1]
    if target == HOME or target in CELL_INDEX:
        landing = "home" if target == HOME else "cell"
    else:
        landing = next(reversed(pile_at(board, target)), "column")
    return f"{apply_move(board, move).cards[0]} {landing}"


def right_moves(puzzle: Puzzle) -> list[dict[str, int]]:
    """For each position on a shortest win, from the start: its right moves and where they lead."""
    waiting = [(puzzle.board, len(puzzle.line))]
    places: dict[object, int] = {}
    graph: list[dict[str, int]] = []
    for board, left in waiting:
        graph.append({})
        for move in legal_moves(board) if left else ():
            after = Game(board, [move]).board
            if is_idle(board, apply_move(board, move)) or winning_line(after, left - 1) is None:
                continue
            position = frozenset(after.columns), frozenset(after.cells)
            if position not in places:
                places[position] = len(waiting)
                waiting.append((after, left - 1))
            graph[-1][move_name(board, move)] = places[position]
    return graph


def stocked(variant: str) -> Iterator[dict[str, object]]:
    for moves in cycle(MOVES):
        for puzzle in compose(variant, moves, random.Random()):
            if puzzle.traps and len(graph := right_moves(puzzle)) <= MOST_POSITIONS:
                reasons = reasons_along(puzzle.board, puzzle.line)
                yield {
                    "board": Layout.of(puzzle.board).model_dump(),
                    "rating": puzzle.rating,
                    "line": puzzle.line,
                    "reasons": [asdict(reason.sentence) for reason in reasons],
                    "right": graph,
                }
                break


def main() -> None:
    stock = {key: list(islice(stocked(key), 50 if key == "freecell" else 10)) for key in VARIANTS}
    STOCK.write_text(json.dumps(stock, ensure_ascii=False, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
