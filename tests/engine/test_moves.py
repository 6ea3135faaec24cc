import pytest

from freecell_engine import IllegalMove, MalformedMove, apply_move, deal
from tests.support.positions import position
from tests.support.vectors import SOLUTIONS

LONG_RUN = "QH JS TH 9S 8H 7S 6H 5S 4H"
JACKS_HOME = {"variant": "penguin", "beak": "J", "home": "JC JH JS"}


def refusal(board, move):
    with pytest.raises(IllegalMove) as caught:
        apply_move(board, move)
    return str(caught.value)


def test_reference_solutions_win_without_automatic_moves():
    for solution in SOLUTIONS:
        board = deal(solution["deal"], solution["variant"])
        for move in solution["moves"].split():
            board = apply_move(board, move).board
        assert board.won


def test_one_cell_and_two_columns_move_eight_cards_onto_a_card_and_four_into_a_column():
    board = position(LONG_RUN, "QD", "KS", cells="2C 2D 2H", empty=2)
    assert len(apply_move(board, "12").cards) == 8
    assert refusal(board, "13") == "Only 8 cards can move: 1 free cell, 2 empty columns"
    assert len(apply_move(board, "14v4").cards) == 4
    assert refusal(board, "14v5") == "Only 4 cards can move: 1 free cell, 1 other empty column"


def test_without_room_a_run_of_two_is_refused():
    board = position("9S 8H", "TD", cells="2C 2D 2H 2S")
    assert refusal(board, "12") == "Only 1 card can move: no free cell, no empty column"


def test_seahaven_gains_nothing_from_empty_columns():
    room = {"variant": "seahaven", "cells": "2C 2D 2H", "empty": 3}
    assert apply_move(position("9S 8S", "TS", **room), "12").cards == ("9S", "8S")
    assert refusal(position("9S 8S 7S", "TS", **room), "12") == "Only 2 cards can move: 1 free cell"


@pytest.mark.parametrize("variant", ["freecell", "bakers"])
def test_any_card_may_fill_an_empty_column(variant):
    assert apply_move(position("5H", variant=variant, empty=1), "12").board.columns[1] == ("5H",)


@pytest.mark.parametrize("variant", ["eight-off", "seahaven"])
def test_only_a_king_may_fill_an_empty_column(variant):
    board = position("5H", "KS QS", variant=variant, cells="6H", empty=1)
    for move in ("13", "a3", "23"):
        assert refusal(board, move) == "An empty column takes only a King"
    assert apply_move(board, "23v2").board.columns[2] == ("KS", "QS")


def test_penguin_reads_ranks_from_the_beak():
    board = position("TD", "KD", "AD", "QC", empty=1, **JACKS_HOME)
    assert apply_move(board, "15").board.columns[4] == ("TD",)
    assert refusal(board, "25") == "An empty column takes only a 10"
    assert apply_move(board, "23").board.columns[2] == ("AD", "KD")
    assert apply_move(board, "4h").board.foundations["C"] == "QC"
    assert refusal(board, "3h") == "A♦ cannot go home before J♦"


def test_penguin_moves_a_run_of_any_length_and_counts_in_hexadecimal():
    run, cells = "TD 9D 8D 7D 6D 5D 4D 3D 2D AD KD", "2C 3C 4C 5C 6C 7C 8C"
    step = apply_move(position(run, cells=cells, empty=1, **JACKS_HOME), "12vb")
    assert (step.move, " ".join(step.cards)) == ("12vb", run)


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("13", "13v1"),
        ("13v2", "13v2"),
        ("12v2", "12"),
        ("a3v1", "a3"),
        ("1bv1", "1b"),
        ("ab", "ab"),
    ],
)
def test_the_count_is_written_only_from_a_column_into_an_empty_one(given, written):
    assert apply_move(position("9S 8H", "TD", cells="2C", empty=1), given).move == written


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("12v1", "That move carries 2 cards, not 1"),
        ("1bv2", "That move carries 1 card, not 2"),
        ("13v3", "Column 1 does not end in a run of 3"),
        ("21", "Only 7♣ or 7♠ goes on 8♥"),
        ("1a", "Cell a already holds 2♣"),
        ("b1", "Cell b is empty"),
        ("31", "Column 3 is empty"),
        ("11", "A card must move to another place"),
        ("ah", "2♣ cannot go home before A♣"),
        ("19", "FreeCell has no column 9"),
        ("01", "FreeCell has no column 10"),
        ("1e", "FreeCell has no cell e"),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert refusal(position("9S 8H", "TD", cells="2C", empty=1), move) == reason


def test_same_suit_games_refuse_another_suit():
    assert refusal(position("8H", "9S", variant="bakers"), "12") == "Only 8♠ goes on 9♠"


@pytest.mark.parametrize("text", ["", "3", "3A", "h1", "3k", "12v0", "12ve", "12v", "12\n", "１２"])
def test_text_that_is_no_move_is_malformed(text):
    with pytest.raises(MalformedMove):
        apply_move(deal(1), text)
