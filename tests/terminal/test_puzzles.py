import pytest

from freecell_sdk import connect
from freecell_server.puzzles.rules import RUSH_MS
from freecell_terminal.puzzle_screen import PuzzleScreen, RushScreen
from tests.support.puzzles import right_line, wrong_move
from tests.support.terminal import terminal


def shown(screen):
    return screen.game.puzzle.info.model_dump()


async def test_miss_see_the_solution_try_again_and_go_on(server):
    async with connect(server.url) as client:
        screen = PuzzleScreen(client, await client.puzzle())
        async with terminal(screen) as term:
            await term.shows("Win in 2  FreeCell, rated", "Moves left 2", "q quit")
            term.press("question_mark")
            await term.shows("counts as a miss")
            term.press("escape", wrong_move(shown(screen))[0])
            await term.shows(" to…")
            term.press("escape")
            term.type(wrong_move(shown(screen)))
            await term.shows("Missed. Your rating:")
            term.press("s")
            await term.shows("s step")
            term.press("s", "s")
            await term.shows("That wins in 2 moves")
            term.press("o")
            await term.shows("Win in 2  FreeCell, unrated", "x give up")
            term.type(" ".join(right_line(shown(screen))))
            await term.shows("Solved")
            term.press("n")
            await term.shows(", rated", "x give up")


@pytest.mark.parametrize("in_rush", [False, True])
async def test_it_catches_up_with_a_move_made_elsewhere(server, in_rush):
    async with connect(server.url) as client:
        if in_rush:
            screen = RushScreen(client, await client.rush())
            elsewhere = (await client.rush()).puzzle
        else:
            screen = PuzzleScreen(client, await client.puzzle())
            elsewhere = await client.puzzle()
        async with terminal(screen) as term:
            await elsewhere.move(right_line(shown(screen))[0])
            term.type(wrong_move(shown(screen)))
            await term.shows("in another window", "Moves left 1")
            assert screen.game.actions == elsewhere.played


async def test_a_rush_ends_on_time(server, clock):
    async with connect(server.url, bot=True) as client:
        screen = RushScreen(client, await client.rush())
        async with terminal(screen) as term:
            term.type(" ".join(right_line(shown(screen))))
            await term.shows("Solved 1", "Moves left 2")
            term.press("x")
            await term.shows("Missed 1/3")
            clock.advance(RUSH_MS)
            await client.ping()
            await term.shows("Rush over: 1 solved, your best")
