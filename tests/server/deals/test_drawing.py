import asyncio
import threading
from functools import partial

import pytest

from freecell_engine import deal
from freecell_server.deals import drawing, par, stock
from freecell_solver.dealing import winnable_grade
from tests.support.waiting import eventually


@pytest.mark.parametrize(("cells", "grade"), [(None, 1), (None, 5), (1, 2)])
async def test_a_deal_is_of_the_kind_that_was_chosen(server, join, cells, grade):
    ann = await join(server)
    game = await ann.start(cells=cells, grade=grade)
    assert (game["cells"], len(game["board"]["cells"])) == (cells, cells or 4)
    assert winnable_grade(deal(game["deal"], cells=cells)) == grade


async def test_a_chosen_deal_comes_from_the_stock_which_is_then_filled_again(
    servers, join, monkeypatch
):
    monkeypatch.setattr(stock, "ALL_RULES", [("freecell", 2)])
    server = await servers(stocked_deals=1)
    monkeypatch.setattr(server.arena.solver.choosing, "run", None)
    ann, numbers = await join(server), set()
    shelf = stock.Kind("freecell", 2, secret=False).stock_key(3)
    for _ in range(2):
        await eventually(lambda: server.arena.store.call("SCARD", shelf))
        numbers.add(latest := (await ann.start(cells=2, grade=3))["deal"])
    assert (await par.known_par(server.arena, deal(latest, cells=2))).grade == 3
    assert [winnable_grade(deal(number, cells=2)) for number in numbers] == [3, 3]


@pytest.mark.parametrize(
    "fields",
    [
        {"cells": 2, "variant": "bakers"},
        {"cells": 2, "daily": True},
        {"cells": 5},
        {"grade": 2, "deal": 1},
        {"grade": 2, "daily": True},
        {"grade": 0},
    ],
)
async def test_choices_that_do_not_go_together_are_refused(server, join, fields):
    assert await (await join(server)).refused("start", **fields) == "bad_request"


async def test_fewer_cells_have_their_own_par(server, join):
    ann = await join(server)
    verdicts = [(await ann.ok("par", deal=1, cells=cells))["verdict"] for cells in (0, 4)]
    assert verdicts == ["unwinnable", "winnable"]


async def test_a_search_for_a_rare_deal_lets_others_go_between(server, monkeypatch):
    found = threading.Event()

    def draw_within(seconds, variant, first, last, cells, grade):
        return 5 if cells is None or found.wait(seconds) else None

    monkeypatch.setattr(drawing, "draw_within", draw_within)
    draw = partial(drawing.draw_deal, server.arena, "freecell", grade=5)
    rare = asyncio.create_task(draw(cells=0, asker="ann"))
    assert await draw(asker="bob") == await draw(asker="bob") == 5
    assert not rare.done()
    found.set()
    assert await rare == 5
