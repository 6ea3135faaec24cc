import pytest
from rich.cells import cell_len

from freecell_engine import VARIANTS, deal
from freecell_engine.cards import card_label
from freecell_terminal.characters import harmless
from freecell_terminal.drawing import Marks, draw
from freecell_terminal.layout import lay_out

#: What an 80 by 24 terminal leaves for the table: alone, and beside a race's standings.
ALONE, IN_A_RACE = (80, 22), (62, 22)


def with_longest_column(variant):
    """As dealt, with twelve more cards on the first column: play can make none longer."""
    board = deal(1, variant)
    first, *others = board.columns
    taken = [card for column in others for card in column][:12]
    rest = (tuple(card for card in column if card not in taken) for column in others)
    return board._replace(columns=((*first, *taken), *rest))


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("size", [ALONE, IN_A_RACE])
@pytest.mark.parametrize("colour", [True, False])
def test_every_card_fits_and_is_where_the_mouse_finds_it(variant, size, colour):
    for board in (deal(1, variant), with_longest_column(variant)):
        layout = lay_out(board, *size)
        lines = draw(layout, Marks(), colour=colour).plain.splitlines()
        assert max(map(len, lines)) <= size[0]
        assert len(lines) <= size[1]
        for card in filter(None, (*sum(board.columns, ()), *board.cells)):
            label = card_label(card)
            x, y = next((line.index(label), y) for y, line in enumerate(lines) if label in line)
            assert layout.at(x, y)[1] == card


def test_a_short_window_folds_buried_cards_and_keeps_those_in_play():
    board = with_longest_column("freecell")
    lines = draw(lay_out(board, 50, 12), Marks(), colour=True).plain.splitlines()
    assert len(lines) == 12
    assert "+11" in lines[3]
    assert card_label(board.columns[0][-1]) in lines[-1]


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (20, 5), (400, 200)])
def test_any_size_can_be_drawn(size):
    for variant in VARIANTS:
        assert draw(lay_out(deal(1, variant), *size), Marks(), colour=False).plain.strip()


def test_names_lose_their_controls_and_keep_their_width():
    assert harmless("a\x1b[2Jb\x9b\u202ec") == "a[2Jbc"
    assert harmless("Zoë 名 10♥…", unicode=False) == "Zoe ?? 10H."
    assert cell_len(harmless("名前", unicode=False)) == cell_len("名前")
