"""How far `solved` is from the share of a win's moves that have been made, in points of 100.

    python -m bench.solved [--wins FOLDER]

The wins are the solver's first lines, which wander about as much as people's do, and its short
ones. People's FreeCell wins are not ours to ship: give a folder of files named as in `617.txt`.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from bench.support.options import parse
from freecell_engine import VARIANTS, Board, Game, deal, read_solution, solved
from freecell_solver import solve, solve_short

MOST_POINTS_OFF = 10


def solver_wins(boards: list[Board], effort: float) -> list[Game]:
    lines = (solve_short(board, effort) if effort else solve(board) for board in boards)
    return [Game(board, line.moves or ()) for board, line in zip(boards, lines, strict=True)]


def published_wins(folder: Path) -> Iterator[Game]:
    for file in sorted(folder.glob("*.txt")):
        if file.stem.isdigit():
            board = deal(int(file.stem))
            yield Game(board, read_solution(file.read_bytes(), board).moves)


def points_off(game: Game) -> tuple[float, float]:
    """For `solved`, and for the share of the cards that are home."""
    boards = (*game.history, game.board)
    made = [(100 * moves / len(game.history), board) for moves, board in enumerate(boards)]
    return (
        fmean(abs(solved(game.start, board) - share) for share, board in made),
        fmean(abs(100 * board.home / 52 - share) for share, board in made),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure `solved` against the moves made.")
    parser.add_argument("--deals", type=int, default=200, help="the last deal of each game")
    parser.add_argument("--wins", type=Path, help="a folder of people's FreeCell solutions")
    arguments = parse(parser, deals=3)

    rows = [("FreeCell", "people's", [*published_wins(arguments.wins)])] if arguments.wins else []
    for variant, cells in (*((key, None) for key in VARIANTS), ("freecell", 2)):
        boards = [deal(number, variant, cells) for number in range(1, arguments.deals + 1)]
        rows.append((boards[0].game_name, "first lines", solver_wins(boards, 0)))
        rows.append((boards[0].game_name, "short lines", solver_wins(boards, 0.02)))

    print("| game | wins | `solved` is off by | cards home are off by |\n|---|---|---|---|")
    worst = 0.0
    for name, source, games in rows:
        if not (wins := [game for game in games if game.won]):
            sys.exit(f"{name}: no wins among the {source}")
        ours, home = map(fmean, zip(*map(points_off, wins), strict=True))
        print(f"| {name} | {len(wins)}, {source} | {ours:.1f} | {home:.1f} |")
        worst = max(worst, ours)
    if worst > MOST_POINTS_OFF and not arguments.tiny:
        sys.exit(f"Missed: more than {MOST_POINTS_OFF} points off")


if __name__ == "__main__":
    main()
