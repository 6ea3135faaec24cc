"""Any position, drawn row by row as on screen, is read rightly or refused."""

import random
from contextlib import suppress
from itertools import zip_longest

import pytest

from freecell_engine import (
    VARIANTS,
    Game,
    UnreadableText,
    deal,
    format_board,
    make_board,
    read_board,
)
from tests.support.lines import winning_line
from tests.support.positions import random_play, scattered


def ten(card):
    return card.replace("T", "10")


#: Each sets out one row, in which an empty string is a gap.
STYLES = {
    "plain": lambda row: " ".join(card.ljust(2) for card in row),
    "indented": lambda row: "".join(card.rjust(3) for card in row),
    "tens to the left": lambda row: " ".join(ten(card).rjust(3) for card in row),
    "tens to the right": lambda row: "  ".join(ten(card).ljust(3) for card in row),
    "tens that push": lambda row: " ".join(ten(card).ljust(2) for card in row),
    "dashes": lambda row: " ".join(ten(card) or "--" for card in row),
    "tabs": lambda row: "\t".join(map(ten, row)),
    "commas": ",".join,
    "bars": lambda row: "| " + " | ".join(card.ljust(2) for card in row) + " |",
}


def drawn(board, style="plain", top_row=False):
    rows = list(zip_longest(*board.columns, fillvalue=""))
    labels = [line for line in format_board(board).splitlines() if line.startswith("F")]
    if top_row:
        top = [card or "" for card in (*board.cells, *board.foundations.values())]
        labels, rows = [], [top, *rows]
    return "".join(line.rstrip() + "\n" for line in (*labels, *map(STYLES[style], rows)))


def from_play(variant):
    """Positions all through a won game and a few aimless ones."""
    games = [Game(deal(2, variant), winning_line(deal(2, variant)))]
    games += [Game(*random_play(variant, seed, length=12)) for seed in range(4)]
    return [board for game in games for board in game.history]


def read_or_none(text, variant):
    with suppress(UnreadableText):
        return read_board(text, variant)
    return None


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_drawing_is_read_rightly_or_refused_and_mostly_read(variant):
    chance = random.Random(variant)
    boards = from_play(variant) + [scattered(variant, seed) for seed in range(40)]
    read = 0
    for board in boards:
        for style in chance.sample(list(STYLES), 3):
            text = drawn(board, style)
            if (found := read_or_none(text, variant)) and not is_square(board):
                assert found == board, text
            read += bool(found)
    assert read > len(boards) * 3 * 0.8


@pytest.mark.parametrize("variant", ["freecell", "bakers", "eight-off", "seahaven"])
def test_cells_and_foundations_may_be_drawn_as_the_top_row(variant):
    chance, boards, read = random.Random(variant), from_play(variant), 0
    for board in boards:
        text = drawn(board, chance.choice(list(STYLES)), top_row=True)
        found = read_or_none(text, variant)
        assert found in (board, None), text
        read += bool(found)
    assert read > len(boards) * 0.6


def is_square(board):
    return board.variant.has_beak and {len(column) for column in board.columns} == {7}


def test_penguins_square_is_read_by_columns():
    board = deal(1, "penguin")
    assert read_board(drawn(board), "penguin").columns == tuple(zip(*board.columns, strict=True))


#: Eight lines, none longer than the one before: columns, or rows without gaps.
TWO_WAYS = "Foundations: H-T C-T D-T S-9\nKH QH JH\nKS QS\nKD QD\nKC QC\nJS\nJC\nJD\nTS\n"


def test_text_that_fits_two_readings_is_refused_naming_both():
    with pytest.raises(UnreadableText) as caught:
        read_board(TWO_WAYS)
    assert "one column a line (column 1 is KH QH JH)" in str(caught.value)
    assert "row by row (column 1 is KH KS KD …)" in str(caught.value)


def test_we_mark_our_columns_where_they_could_be_rows():
    foundations, *columns = TWO_WAYS.splitlines()
    marked = "".join(f"{line}\n" for line in (foundations, *(f": {line}" for line in columns)))
    assert format_board(read_board(marked)) == marked


@pytest.mark.parametrize("variant", VARIANTS)
def test_positions_from_play_read_back_also_with_blank_lines_for_empty_columns(variant):
    for board in from_play(variant):
        text = format_board(board)
        assert read_board(text, variant) == board
        assert read_or_none(text.replace(":\n", "\n"), variant) in (board, None), text


def test_rows_whose_gaps_were_lost_are_refused():
    board = Game(deal(1), ["3a", "32", "7b", "3c", "37", "37", "b7", "8b", "87"]).board
    squeezed = "\n".join(" ".join(line.split()) for line in drawn(board).splitlines())
    assert read_board(drawn(board)) == board
    with pytest.raises(UnreadableText, match="write -- for every gap"):
        read_board(squeezed)


def test_a_top_row_of_four_cards_is_not_always_the_dealt_cells():
    board = deal(5, "eight-off")
    ace = next(card for column in board.columns for card in column if card[0] == "A")
    *held, swapped = board.cells[:4]
    columns = [[swapped if card == ace else card for card in column] for column in board.columns]
    board = make_board("eight-off", columns, [None, *held], {ace[1]: ace})
    assert read_board(drawn(board, top_row=True), "eight-off") == board
