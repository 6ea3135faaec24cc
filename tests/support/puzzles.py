"""Solving and missing puzzles over a `Wire`, with the solver's help."""

from freecell_engine import Game, apply_move, legal_moves
from freecell_protocol.games import Layout
from freecell_solver.puzzles import is_idle, winning_line


def position_of(puzzle):
    return Game(Layout(**puzzle["board"]).to_board(puzzle["variant"]), puzzle["played"]).board


def right_line(puzzle):
    return list(winning_line(position_of(puzzle), puzzle["moves"] - len(puzzle["played"])))


def wrong_move(puzzle):
    board, left = position_of(puzzle), puzzle["moves"] - len(puzzle["played"])
    return next(
        move
        for move in legal_moves(board)
        if not is_idle(board, apply_move(board, move))
        and winning_line(Game(board, [move]).board, left - 1) is None
    )


async def next_puzzle(wire, **fields):
    return (await wire.ok("puzzle.next", **fields))["puzzle"]


async def play(wire, puzzle, moves):
    for seq, move in enumerate(moves, len(puzzle["played"]) + 1):
        judged = await wire.ok("puzzle.move", attempt=puzzle["attempt"], seq=seq, move=move)
    return judged


async def solve(wire, puzzle):
    return await play(wire, puzzle, right_line(puzzle))


async def miss(wire, puzzle):
    return await play(wire, puzzle, [wrong_move(puzzle)])


async def rush(wire, clock, results, ms_each=10_000, **fields):
    """Play a rush's puzzles: + solves one and - misses one. Returns it as it stood after each."""
    steps = [await wire.ok("rush.start", **fields)]
    for result in results:
        clock.advance(ms_each)
        await (solve if result == "+" else miss)(wire, steps[-1]["puzzle"])
        steps.append(await wire.event("rush"))
    return steps
