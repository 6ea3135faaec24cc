import pytest

from freecell_engine import VARIANTS, after_automatic, apply_move, deal, legal_moves
from freecell_engine.choices import best_move
from tests.support import plain_rules
from tests.support.positions import position, scattered

#: Lines of 1, 2 and 3 moves from deal 1, as `plain_rules` counts them.
MOVE_COUNTS = {
    "freecell": [32, 888, 19872],
    "bakers": [34, 986, 22916],
    "eight-off": [49, 2124, 80443],
    "seahaven": [26, 460, 4885],
    "penguin": [51, 2536, 119562],
}


def count_lines(board, depth):
    moves = legal_moves(board)
    if depth == 1:
        return len(moves)
    boards = (after_automatic(apply_move(board, move).board) for move in moves)
    return sum(count_lines(after, depth - 1) for after in boards)


@pytest.mark.parametrize("variant", VARIANTS)
def test_move_counts_to_a_depth(variant):
    board = after_automatic(deal(1, variant))
    assert [count_lines(board, depth) for depth in (1, 2, 3)] == MOVE_COUNTS[variant]


@pytest.mark.parametrize("variant", VARIANTS)
def test_legal_moves_agree_with_a_plain_statement_of_the_rules(variant):
    for seed in range(150):
        board = scattered(variant, seed)
        assert sorted(legal_moves(board)) == sorted(plain_rules.legal_moves(board))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_free_cell_always_leaves_a_move(variant):
    boards = [board for seed in range(60) if None in (board := scattered(variant, seed)).cells]
    assert boards
    assert all(map(legal_moves, boards))


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_best_move_is_legal_and_led_by_its_card(variant):
    for seed in range(10):
        board = scattered(variant, seed)
        cards = [card for column in board.columns for card in column[-3:]]
        chosen = {card: move for card in cards if (move := best_move(board, card))}
        assert set(chosen.values()) <= set(legal_moves(board))
        assert all(apply_move(board, move).cards[0] == card for card, move in chosen.items())


@pytest.mark.parametrize(
    ("board", "card", "move"),
    [
        (position("5H", "6S", home="4H"), "5H", "1h"),
        (position("5H", "6S", "7D 6C", empty=1), "5H", "13"),
        (position("2C 5H 4S", empty=1), "5H", "12v2"),
        (position("5H", empty=1), "5H", "1a"),
        (position(cells="5H"), "5H", None),
        (position("5H 9C", "6S"), "5H", None),
        (position(home="5H"), "5H", None),
    ],
)
def test_the_best_place_is_home_then_a_card_then_a_column_then_a_cell(board, card, move):
    assert best_move(board, card) == move
