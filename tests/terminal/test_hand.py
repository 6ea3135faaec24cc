import pytest

from freecell_engine import VARIANTS, Game, IllegalMove, deal, make_board
from freecell_engine.cards import DECK
from freecell_terminal.hand import Hand
from freecell_terminal.redo import move_to_redo
from tests.support.lines import winning_line


def board_with(*columns, variant="freecell"):
    """These columns, then empty ones, and all other cards in the last."""
    given = [column.split() for column in columns]
    rest = [card for card in DECK if not any(card in column for column in given)]
    empty = [[]] * (VARIANTS[variant].columns - len(given) - 1)
    return make_board(variant, [*given, *empty, rest])


RUN = board_with("2C 9S 8H 7C", "KD")


def typed(board, keys):
    hand = Hand()
    steps = (hand.enter(board) if key == "\n" else hand.type(board, key) for key in keys)
    return [move for move in steps if move]


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ("1a", ["1a"]),
        ("1", []),
        ("13", []),
        ("132", ["13v2"]),
        ("13v2", ["13v2"]),
        ("13\n", ["13v3"]),
        ("23", ["23v1"]),
        ("23v11a", ["23v1", "1a"]),
        ("\n1\na\n\n", ["1a"]),
    ],
)
def test_a_move_plays_at_its_second_character_unless_it_needs_a_count(keys, moves):
    assert typed(RUN, keys) == moves


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("number", [1, 3])
def test_a_written_solution_can_be_typed_as_it_stands(variant, number):
    game, hand = Game(deal(number, variant)), Hand()
    for key in "".join(winning_line(game.board)):
        if move := hand.type(game.board, key):
            game.play(move)
    assert game.won


@pytest.mark.parametrize(
    ("key", "reason"),
    [("3", "Column 3 is empty"), ("a", "Cell a is empty"), ("h", "never leaves"), ("9", "has no")],
)
def test_what_cannot_be_picked_up_says_why(key, reason):
    with pytest.raises(IllegalMove, match=reason):
        typed(RUN, key)


def test_a_run_that_is_too_long_is_refused_for_its_length():
    board = board_with("KS QS JS TS 9S 8S", variant="seahaven")
    (move,) = typed(board, "12")
    with pytest.raises(IllegalMove, match="Only 5 cards can move"):
        Game(board).play(move)


def test_a_chosen_card_decides_how_many_move():
    hand = Hand()
    hand.choose(RUN, "1", "8H")
    assert hand.choose(RUN, "3") == "13v2"


def test_the_cursor_reaches_every_pile():
    board, hand, reached = deal(1, "eight-off"), Hand(), set()
    for direction in ["right"] * 8 + ["up"] + ["left"] * 8:
        hand.point(board, direction)
        reached.add(hand.cursor)
    assert reached == set("12345678abcdefgih")


@pytest.mark.parametrize(
    ("actions", "move"),
    [
        ("1a", None),
        ("1a 2b undo undo", "1a"),
        ("1a 2b undo undo 1a", "2b"),
        ("1a 2b undo undo 3a", None),
        ("1a undo restart", None),
    ],
)
def test_redo_follows_the_line_that_was_undone(actions, move):
    assert move_to_redo(actions.split()) == move
