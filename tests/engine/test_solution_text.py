import random

import pytest

from freecell_engine import (
    VARIANTS,
    Failure,
    Game,
    UnreadableText,
    after_automatic,
    apply_move,
    deal,
    format_board,
    format_solution,
    legal_moves,
    read_solution,
)
from freecell_words import Text
from tests.support.positions import position, random_play, scattered
from tests.support.vectors import SOLUTIONS

BANNER = "-=-=-=-=-=-=-=-=-=-=-=-\n\n"
CLOSING = (
    "\n\nThis game is solveable.\nTotal number of states checked is 60.\n"
    "This scan generated 119 states.\n"
)


def reference(variant, number=None):
    """A deal with a winning line that has no automatic moves."""
    found = next(s for s in SOLUTIONS if s["variant"] == variant and number in (None, s["deal"]))
    return deal(found["deal"], variant), found["moves"].split()


def our_line(number):
    board, moves = reference("freecell", number)
    return board, read_solution(" ".join(moves), board).moves


def test_lines_without_automatic_moves_win_and_translate():
    for solution in SOLUTIONS:
        board = deal(solution["deal"], solution["variant"])
        reading = read_solution(solution["moves"], board)
        assert reading.wins
        assert reading.dialect.startswith("no automatic moves")
        game = Game(board)
        assert tuple(map(game.play, reading.moves)) == reading.moves
        assert game.won


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_line_without_automatic_moves_translates_to_the_same_position(variant):
    compared = 0
    for seed in range(25):
        chance = random.Random(seed)
        start = board = scattered(variant, seed)
        moves = []
        while len(moves) < 25 and (choices := legal_moves(board)):
            moves.append(chance.choice(choices))
            board = apply_move(board, moves[-1]).board
        if moves and (reading := read_solution(" ".join(moves), start)).dialect.startswith("no "):
            assert Game(start, reading.moves).board == after_automatic(board)
            compared += 1
    assert compared > 3


@pytest.mark.parametrize(
    "lay_out",
    [
        " ".join,
        "\r\n".join,
        lambda moves: ", ".join(moves).upper(),
        lambda moves: "#1 A. Player (2nd try) \n" + " ".join(moves),
        lambda moves: "Game 12\nby A. Player\n\n" + "\t".join(moves),
        lambda moves: str(list(moves)),
        lambda moves: "1\n" + " ".join(moves) + "\n\n----\nSolved in 82 moves\n",
        lambda moves: "".join(f"{move}  # why not 27?\n" for move in moves),
        lambda moves: ("Lösung\n" + " ".join(moves)).encode("utf-16"),
        lambda moves: ("Lösung\n" + " ".join(moves)).encode("cp1252"),
    ],
)
def test_layouts_of_one_solution(lay_out):
    board, moves = our_line(1)
    reading = read_solution(lay_out(moves), board)
    assert (reading.wins, reading.moves, reading.written) == (True, moves, len(moves))
    assert reading.summary == f"Wins in {len(moves)} moves."


@pytest.mark.parametrize(
    ("variant", "ours", "theirs"), [("seahaven", "0", "10"), ("eight-off", "i", "k")]
)
def test_fc_solves_names_for_the_last_column_and_cell(variant, ours, theirs):
    line = next(s for s in SOLUTIONS if s["variant"] == variant and ours in s["moves"])
    text = BANNER + line["moves"].replace(ours, theirs) + CLOSING
    assert read_solution(text, deal(line["deal"], variant)).wins


@pytest.mark.parametrize(
    ("word", "move"), [("10", "10"), ("110", "10"), ("102", "02"), ("10a", "0a")]
)
def test_the_tenth_column_is_told_from_the_first(word, move):
    board = position("5H", "7H", "6H", variant="seahaven")
    first, second, tenth, *others = board.columns
    board = board._replace(columns=(first, second, *others, tenth))
    assert read_solution(word, board).moves == (move,)


def test_fc_solves_moves_in_words_and_between_positions():
    board, moves = reference("freecell", 1)

    def pile(name):
        if name == "h":
            return "the foundations"
        return f"stack {int(name) - 1}" if name.isdigit() else f"freecell {'abcd'.index(name)}"

    wordy = [
        f"Move {'1 cards' if move.isdigit() else 'a card'} from {pile(move[0])} to {pile(move[1])}"
        for move in moves
    ]
    between = f"\n\nFoundations: H-0 C-0 D-0 S-0 \n{format_board(board)}\n====================\n\n"
    for lines in (wordy, [f"Move: {move} " for move in moves]):
        assert read_solution(BANNER + between.join(lines) + CLOSING, board).wins


@pytest.mark.parametrize(
    ("rest", "first", "words"),
    [
        ("54", "15v2", "takes as many cards as the free cells allow"),
        ("14 53", "15v1", "takes one card"),
        ("12", "15v4", "takes the longest run that may move"),
    ],
)
def test_a_bare_move_takes_the_count_that_fits(rest, first, words):
    board = position("QC 2D 9S 8H 7S 6H", "3C", "7C", "8D", cells="2C 2H 2S", empty=2)
    reading = read_solution(f"15 {rest}", board)
    assert (reading.moves[0], reading.failure) == (first, None)
    assert reading.dialect.endswith(words)


def test_an_export_opens_with_one_trip_home_and_plays_in_microsofts_dialect():
    board, moves = our_line(2)
    text = format_solution(board, moves, title="2 A. Player")
    title, first_row, *_ = text.splitlines()
    assert (title, first_row.split()) == ("#2 A. Player", ["1h", *moves[:9]])
    reading = read_solution(text, board)
    assert (reading.wins, reading.moves) == (True, moves)
    assert "Microsoft" in reading.dialect


def test_several_opening_trips_are_set_off_by_the_first():
    assert format_solution(position("9C 2H AH", "AS"), ["1a"]) == "1h 1a\n"


@pytest.mark.parametrize("variant", VARIANTS)
def test_exports_read_back(variant):
    for seed in range(10):
        board, moves = random_play(variant, seed, length=25)
        assert read_solution(format_solution(board, moves), board).moves == tuple(moves)


def test_an_export_holds_the_line_that_stands_and_a_title_on_one_line():
    actions = ["1a", "restart", "3a", "2b", "undo", "32"]
    assert format_solution(deal(1), actions, "#1\n7b \x1b") == "#1 7b  \n3a 32\n"


def test_undo_and_restart_are_read():
    board, moves = our_line(1)
    reading = read_solution(" ".join(["1a", "Restart", "1a", "UNDO", *moves]), board)
    assert (reading.wins, reading.moves) == (True, ("1a", "restart", "1a", "undo", *moves))
    assert read_solution("undo", board).failure.reason == "There is nothing to undo"


def test_a_failure_names_the_move_as_written():
    reading = read_solution("#1\n3a 32\n7b C2 37", deal(1))
    assert (reading.wins, reading.moves) == (False, ("3a", "32", "7b"))
    assert reading.failure == Failure(4, "C2", 3, Text("move.empty_cell", {"cell": "c"}))
    assert reading.failure.reason == "Cell c is empty"
    assert reading.summary == "Does not win: it fails at move 4, C2, on line 3. Cell c is empty."


def test_the_dialect_that_gets_furthest_is_reported():
    board, moves = reference("freecell", 2)
    reading = read_solution(" ".join([*moves[:100], "11"]), board)
    assert (reading.failure.number, reading.dialect[:3]) == (101, "no ")


def test_a_line_that_stops_short_has_no_failure():
    reading = read_solution("3a 32", deal(1))
    assert (reading.wins, reading.failure) == (False, None)
    assert reading.summary == "Does not win: it ends after move 2 with 0 of 52 cards home."


def test_moves_after_the_win_are_pointed_out():
    board, moves = our_line(1)
    reading = read_solution(" ".join([*moves, "1h"]), board)
    assert (reading.wins, reading.moves) == (True, moves)
    assert reading.summary.endswith("the rest are not played.")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3z 32 7b", "Line 1: '3z' is not a move"),
        ("3z\n32", "Line 1: '3z' is not a move"),
        ("#1\n3a 32\nand so on", "Line 3: 'and' is not a move"),
        ("3a 26v14", "Line 1: '26v14' is not a move"),
        ("Move a card from stack 0 to freecell 0\nMove a card from stack 1", "Line 2: 'Move'"),
        ("#617 A. Player", "There are no moves here"),
        (BANNER + "I could not solve this game.", "There are no moves here"),
        (BANNER + "Foundations: H-0 C-0 D-0 S-0", "Line 3: This is a position"),
        ("1a\na1\n" * 2501, "Line 5001: A solution has at most 5,000 moves"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_text_is_refused_by_line_and_cause(text, message):
    with pytest.raises(UnreadableText, match=message):
        read_solution(text, deal(1))


def test_dealt_cards_may_lie_in_pysols_cells_without_the_text_showing_it():
    board, moves = reference("eight-off")
    theirs = " ".join(moves).translate(str.maketrans("abcdefgi", "acegbdfi"))
    reading = read_solution(theirs, board)
    assert Game(board, reading.moves).won
    assert reading.dialect.endswith("the cells' cards starting in a, c, e, g")


def test_the_moves_played_over_all_dialects_are_bounded():
    board = position("QC 2D 9S 8H", cells="2C 2H", empty=2)
    with pytest.raises(UnreadableText, match="too long to try in every dialect"):
        read_solution("12 " + "23 32 " * 2400, board)
