import pytest

from freecell_engine import Game, IllegalMove, InvalidBoard, deal, legal_moves, make_board
from freecell_protocol.games import Layout, Position


@pytest.mark.parametrize("cells", range(5))
def test_the_deal_is_the_same_and_only_its_cells_can_be_used(cells):
    board = deal(617, cells=cells)
    assert board == deal(617)._replace(cells=(None,) * cells)
    assert {move[1] for move in legal_moves(board)} & set("abcd") == set("abcd"[:cells])
    assert Layout.of(board).to_board("freecell") == board


@pytest.mark.parametrize(("cells", "name"), [(0, "no cells"), (1, "1 cell"), (2, "2 cells")])
def test_a_missing_cell_is_refused_by_name(cells, name):
    with pytest.raises(IllegalMove, match=f"FreeCell with {name} has no cell c"):
        Game(deal(1, cells=cells)).play("1c")


@pytest.mark.parametrize(("variant", "cells"), [("freecell", 5), ("freecell", -1), ("bakers", 3)])
def test_other_numbers_of_cells_are_refused(variant, cells):
    with pytest.raises(InvalidBoard, match="played with"):
        deal(1, variant, cells)


def test_a_layout_from_outside_has_the_usual_cells_unless_it_asks_for_fewer():
    columns = [list(column) for column in deal(1).columns]
    sent = Position(columns=columns, cells=[], foundations={})
    assert sent.to_board("freecell") == make_board("freecell", columns) == deal(1)
    assert sent.to_board("freecell", 2) == deal(1, cells=2)
    with pytest.raises(InvalidBoard, match="has 1 cell, not 2"):
        make_board("freecell", columns, [None, None], cell_count=1)
