import pytest

from freecell_sdk import IllegalMove, connect
from freecell_solver import solve_shortest


async def solve(puzzle):
    for move in solve_shortest(puzzle.board).moves:
        await puzzle.move(move)


async def test_puzzles_and_a_rush(server):
    async with connect(server.url, bot=True) as client:
        puzzle = await client.puzzle(variant="penguin")
        with pytest.raises(IllegalMove):
            await puzzle.move("11")
        await solve(puzzle)
        assert (puzzle.state, puzzle.moves_left, puzzle.board.won) == ("solved", 0, True)
        assert (await puzzle.solution()).line == puzzle.played
        (record,) = await client.puzzle_records()
        assert record.rating == (await client.puzzle_progress("penguin")).rating

        rush = await client.rush()
        while rush.puzzle:
            await (solve(rush.puzzle) if rush.info.solved < 2 else rush.puzzle.resign())
            await rush.advance()
        assert (rush.info.results, rush.info.standing) == ([True] * 2 + [False] * 3, "counted")
