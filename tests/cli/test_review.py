import json
from pathlib import Path

from freecell_engine import Game, deal, format_board, legal_moves
from freecell_solver import solve, solve_short

SEAHAVEN = ("--variant", "seahaven")


def test_a_win_is_set_against_par_with_its_detour(freecell):
    line = solve_short(deal(1, "seahaven")).moves
    moves = " ".join([line[0], "undo", *line])
    result = freecell("review", 1, "-", *SEAHAVEN, stdin=moves)
    assert result.exit_code == 0
    par = f"Par is {len(line)}, the shortest possible."
    assert f"Won in {len(line) + 1} moves. {par} Efficiency: " in result.stdout
    assert "A detour at steps 1 to 2 cost 1 move." in result.stdout

    report = json.loads(freecell("review", 1, "-", *SEAHAVEN, "--json", stdin=moves).stdout)
    assert [entry["action"] for entry in report["assessments"]] == [None, *moves.split()]
    assert report["detours"][0]["cost"] == 1


def test_the_losing_move_is_named_with_one_that_keeps_the_game_alive(freecell):
    board = deal(1, "seahaven")
    losing = next(
        move
        for move in legal_moves(Game(board).board)
        if solve(Game(board, [move]).board).verdict == "unwinnable"
    )
    Path("board.txt").write_text(format_board(board))
    result = freecell("review", "board.txt", "-", *SEAHAVEN, stdin=losing)
    assert result.exit_code == 0
    assert f"Lost at step 1, {losing}: " in result.stdout
    assert " keeps it alive: " in result.stdout


def test_an_illegal_move_ends_the_review_with_1(freecell):
    first = solve(deal(1, "seahaven")).moves[0]
    result = freecell("review", 1, "-", *SEAHAVEN, stdin=f"{first} 11")
    assert result.exit_code == 1
    assert "The last position can still be won." in result.stdout
    assert "fails at move 2, 11" in result.stderr


def test_unreadable_moves_exit_with_2(freecell):
    assert freecell("review", 1, "-", stdin="3z").exit_code == 2


def test_a_game_is_reviewed_with_the_cells_that_it_had(freecell):
    result = freecell("review", 4, "-", "--cells", 0, stdin=legal_moves(deal(4, cells=0))[0])
    assert "could not be won from the start" in result.stdout
