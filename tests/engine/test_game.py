import pytest

from freecell_engine import Game, IllegalMove, after_automatic, apply_move, deal
from tests.support.positions import position


def one_move_from_a_win():
    return position("QS KS", home="KC KD KH JS", empty=6)


def test_a_card_that_a_column_may_need_stays_until_the_player_sends_it():
    board = position("5H", home="4H 2C 2S")
    assert after_automatic(board) == board
    assert Game(board, ["1h"]).board.foundations["H"] == "5H"


@pytest.mark.parametrize(("blacks", "top"), [("4C 4S", "5H"), ("4C 3S", "4H")])
def test_a_card_goes_home_once_both_of_the_other_colour_have_caught_up(blacks, top):
    assert after_automatic(position("5H", home=f"4H {blacks}")).foundations["H"] == top


def test_aces_and_twos_always_go_home_from_columns_and_cells():
    board = after_automatic(position("3H AH", cells="2H"))
    assert (board.foundations["H"], board.columns[0], board.cells[0]) == ("2H", ("3H",), None)


@pytest.mark.parametrize("variant", ["bakers", "eight-off", "seahaven"])
def test_same_suit_games_send_home_all_that_fits(variant):
    assert after_automatic(position("4H 3H 2H AH", variant=variant)).foundations["H"] == "4H"


def test_undo_and_redo_carry_the_automatic_moves():
    game = Game(position("2H AH 9C"))
    before = game.board
    game.play("1a")
    after = game.board
    game.undo()
    assert (game.board, after.home) == (before, 2)
    game.play("1a")
    assert (game.board, game.moves) == (after, 2)


def test_undo_never_goes_behind_the_opening_automatic_moves():
    game = Game(deal(2))
    assert game.board.home == 1
    with pytest.raises(IllegalMove, match="nothing to undo"):
        game.undo()


def test_restart_keeps_the_count_and_cannot_be_undone():
    game = Game(deal(2), ["1a", "2b", "restart"])
    assert (game.board, game.moves, game.history) == (Game(deal(2)).board, 2, ())
    with pytest.raises(IllegalMove, match="nothing to undo"):
        game.undo()


@pytest.mark.parametrize("action", ["undo", "restart", "1a"])
def test_a_won_game_takes_no_further_action(action):
    game = Game(one_move_from_a_win(), ["1a"])
    with pytest.raises(IllegalMove, match="already won"):
        game.act(action)
    assert (game.won, game.moves) == (True, 1)


def test_a_refused_move_changes_nothing():
    game = Game(deal(1), ["3a"])
    before = (game.board, game.moves, game.history)
    with pytest.raises(IllegalMove):
        game.play("1a")
    assert (game.board, game.moves, game.history) == before


def test_shuttling_a_run_between_empty_columns_only_costs_moves():
    board = position("9S 8H", empty=1)
    game = Game(board, ["12v2", "21v2"] * 3)
    assert (game.board, game.moves) == (board, 6)


def test_a_move_between_cells_counts():
    board = position(cells="9S")
    game = Game(board, ["ad"])
    assert (game.board, game.moves) == (apply_move(board, "ad").board, 1)
    assert game.board.cells == (None, None, None, "9S")
