import pickle
import random

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from freecell_engine import MAX_DEAL, VARIANTS, InvalidBoard, deal, make_board, read_board
from tests.support.vectors import DEALS

PYSOL_NAMES = {
    "freecell": "freecell",
    "bakers": "bakers_game",
    "eight-off": "eight_off",
    "seahaven": "seahaven",
}


def test_deals_match_the_reference():
    for expected in DEALS:
        board = deal(expected["deal"], expected["variant"])
        assert [list(column) for column in board.columns] == expected["columns"]
        assert list(board.cells[: len(expected["cells"])]) == expected["cells"]
        assert not any(board.cells[len(expected["cells"]) :])


@pytest.mark.parametrize("variant", PYSOL_NAMES)
def test_deals_match_pysol_cards(variant):
    edges = [1, 32_000, 2**31 - 1, 2**31, 2**32 - 1, 2**32, MAX_DEAL]
    for number in edges + random.Random(1).sample(range(1, MAX_DEAL), 60):
        game = PysolGame(PYSOL_NAMES[variant], number, RandomBase.DEALS_MS)
        theirs = read_board(game.calc_layout_string(CardRenderer(print_ts=True)), variant)
        ours = deal(number, variant)
        assert ours.columns == theirs.columns
        assert list(filter(None, ours.cells)) == list(filter(None, theirs.cells))


def test_penguin_puts_the_beak_under_column_one_and_its_rank_home():
    board = deal(1, "penguin")
    assert " ".join(board.columns[0]) == "JD KD 3H 3C 4D 2C 3D"
    assert board.foundations == {"C": "JC", "D": None, "H": "JH", "S": "JS"}
    assert [len(column) for column in board.columns] == [7] * 7
    assert board.base == "J"


@pytest.mark.parametrize("number", [0, -1, MAX_DEAL + 1])
def test_a_deal_number_out_of_range_is_refused(number):
    with pytest.raises(InvalidBoard, match="1 to 8,589,934,591"):
        deal(number)


def test_an_unknown_game_is_refused_with_the_known_ones():
    with pytest.raises(InvalidBoard, match="freecell, bakers, eight-off, seahaven, penguin"):
        deal(1, "klondike")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_board_survives_pickling_and_rebuilding(variant):
    board = deal(7, variant)
    assert pickle.loads(pickle.dumps(board)) == board
    assert make_board(variant, board.columns, board.cells, board.foundations) == board


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"columns": deal(1).columns[:7]}, "8 columns, not 7"),
        ({"cells": [None] * 5}, "4 cells, not 5"),
        ({"cells": ["1X"]}, "'1X' is not a card"),
        ({"cells": ["JD"]}, "JD is there twice"),
        ({"foundations": {"C": "AD"}}, "AD cannot lie on the foundation"),
    ],
)
def test_a_faulty_layout_is_refused(change, message):
    with pytest.raises(InvalidBoard, match=message):
        make_board("freecell", **{"columns": deal(1).columns, **change})
