from pathlib import Path

import pytest

from freecell_engine import deal, format_board
from freecell_engine.text.lines import MAX_TEXT
from tests.support.lines import winning_line
from tests.support.vectors import SOLUTIONS

DEAL_1 = SOLUTIONS[0]["moves"]


def test_a_win_exits_with_0_and_names_the_dialect(freecell):
    result = freecell("verify", 1, "-", stdin=DEAL_1)
    assert result.exit_code == 0
    outcome, dialect, score = result.stdout.splitlines()
    assert outcome == f"Wins in {len(DEAL_1.split())} moves."
    assert dialect.startswith("Read with no automatic moves")
    assert score.startswith("In FreeCell Arena")


def test_files_from_windows_and_another_game(freecell):
    line = next(line for line in SOLUTIONS if line["variant"] == "seahaven")
    board = format_board(deal(line["deal"], "seahaven"))
    Path("board.txt").write_text(board, encoding="utf-16", newline="\r\n")
    Path("moves.txt").write_text(line["moves"].upper(), encoding="utf-8-sig")
    assert freecell("verify", "board.txt", "moves.txt", "--variant", "seahaven").exit_code == 0


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("3a\n3a", "fails at move 2, 3a, on line 2. Cell a already holds 2♥."),
        ("3a", "ends after move 1 with 0 of 52 cards home."),
    ],
)
def test_a_line_that_does_not_win_exits_with_1(freecell, moves, message):
    result = freecell("verify", 1, "-", stdin=moves)
    assert result.exit_code == 1
    assert message in result.stdout


def test_steps_tell_each_move_and_what_went_home(freecell):
    result = freecell("verify", 2, "-", "--steps", stdin="1a undo 6a 64 1b")
    assert result.stdout.splitlines()[:6] == [
        "# At the deal, A♠ goes home",
        "1a    #   1. 3♥ from column 1 to cell a; A♥ goes home",
        "undo",
        "6a    #   2. 8♦ from column 6 to cell a",
        "64    #   3. 10♠ from column 6 onto J♥ in column 4",
        "1b    #   4. 3♥ from column 1 to cell b; A♥ goes home",
    ]


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["1", "-"], "3a\n3z", "standard input: Line 2: '3z' is not a move"),
        (["1", "-"], "", "There are no moves here"),
        (["1", "-"], " " * (MAX_TEXT + 1), "the limit is 1,000,000 bytes"),
        (["1", "gone\x1b.txt"], "", "gone?.txt: No such file or directory"),
        ([".", "-"], "3a", "Is a directory"),
        (["-", "-"], "3a", "Only one argument"),
        (["-", "moves.txt"], format_board(deal(1)).replace("9D", "9C"), "9D is missing"),
        (["-", "moves.txt", "--variant", "spider"], "", "no game called 'spider'"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_unreadable_input_exits_with_2(freecell, arguments, stdin, message):
    result = freecell("verify", *arguments, stdin=stdin)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_fewer_cells_are_chosen_or_named_in_the_title(freecell):
    two = " ".join(winning_line(deal(2, cells=2)))
    assert freecell("verify", 2, "-", "--cells", 2, stdin=two).exit_code == 0
    titled = freecell("verify", 2, "-", stdin=f"#2 FreeCell with 2 cells\n{two}")
    assert "Played as FreeCell with 2 cells, as the text says." in titled.stdout
    short = freecell("verify", 1, "-", "--cells", 1, stdin="3a 3b")
    assert (short.exit_code, "FreeCell with 1 cell has no cell b" in short.stdout) == (1, True)
    assert freecell("verify", 1, "-", "--cells", 5, stdin="3a").exit_code == 2


def test_the_title_names_the_game(freecell):
    line = " ".join(winning_line(deal(2, "bakers")))
    assert freecell("verify", 2, "-", stdin=f"#2 Baker's Game\n{line}").exit_code == 0
