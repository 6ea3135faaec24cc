"""Exports and pasted text."""

import pytest
from click.testing import CliRunner

from freecell_cli.main import app
from freecell_engine import VARIANTS, Game, deal, format_board, make_board
from tests.support.lines import board_of, winning_line
from tests.support.results import line_of

BOARD = format_board(deal(1))


@pytest.fixture
async def ann(server, join):
    return await join(server, name="Ann")


@pytest.mark.parametrize("variant", VARIANTS)
async def test_an_export_is_read_back_by_verify_and_by_import(server, ann, variant, tmp_path):
    game, line = await ann.start(deal=2, variant=variant), line_of(2, variant)
    await ann.play(game, [line[0], "undo", *line[:3], "restart", *line])
    export = await ann.ok("export", game=game["id"])
    assert export["solution"].startswith(f"#2 {VARIANTS[variant].name}, played by Ann\n")
    route = f"/api/games/{game['id']}"
    assert (await server.get(f"{route}/export")).json["solution"] == export["solution"]
    for name in ("board", "solution"):
        (tmp_path / name).write_text((await server.get(f"{route}/{name}.txt")).text)

    for start in ("2", str(tmp_path / "board")):
        arguments = ["verify", start, str(tmp_path / "solution"), "--variant", variant]
        assert CliRunner().invoke(app, arguments).exit_code == 0
    for board in ("", export["board"]):
        read = await ann.ok("import", board=board, solution=export["solution"])
        assert read["variant"] == variant
        assert (read["wins"], read["actions"]) == (True, list(line))
        assert make_board(variant, **read["start"]) == deal(2, variant)


async def test_a_game_that_was_given_up_is_exported_as_far_as_it_went(ann):
    game = await ann.start(deal=1)
    await ann.play(game, ["3a", "resign"])
    assert (await ann.ok("export", game=game["id"]))["solution"].splitlines()[1:] == ["3a"]


async def test_a_pasted_position_is_exported_with_its_board(ann):
    read = await ann.ok("import", board=format_board(Game(deal(1), line_of(1)[:20]).board))
    assert (read["deal"], read["actions"], read["summary"]) == (None, [], "")
    game = await ann.start(position=read["start"])
    await ann.play(game, winning_line(board_of(game)))
    export = await ann.ok("export", game=game["id"])
    assert (await ann.ok("import", board=export["board"], solution=export["solution"]))["wins"]


@pytest.mark.parametrize(
    ("board", "title", "number"),
    [
        (" #11,982\n", "", 11982),
        ("617", "#5 Ann\n", 617),
        ("", "#617 Ann 2\n", 617),
        ("", "\nGame 617\n", 617),
        ("Game #617\n", "", 617),
        ("", "F#617 Att.:1 NumFcs=4 (FCS Solution)\n", 617),
        ("", "My best so far\nGame #617\n", 617),
        ("", "FreeCell deal #11,982, by Ann\n", 11982),
    ],
)
async def test_the_deal_is_given_or_named_in_the_title(ann, board, title, number):
    assert (await ann.ok("import", board=board, solution=f"{title}1a"))["deal"] == number


async def test_fc_solves_output_brings_its_own_board(ann):
    columns = "".join(f": {row}\n" for row in BOARD.splitlines())
    position = f"Foundations: H-0 C-0 D-0 S-0\nFreecells:\n{columns}\n====================\n\n"
    printed = f"-=-=-=-=-=-=-=-=-=-=-=-\n\n{position}Move a card from stack 2 to freecell 0\n"
    read = await ann.ok("import", solution=printed)
    assert (make_board("freecell", **read["start"]), read["actions"]) == (deal(1), ["3a"])


async def test_a_solution_is_given_as_far_as_it_is_legal(ann):
    read = await ann.ok("import", board="1", solution="3a\n1a 2b")
    assert (read["wins"], read["actions"]) == (False, ["3a"])
    assert "move 2, 1a, on line 2. Cell a already holds 2♥" in read["summary"]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"board": "1", "solution": "\n3a\n3b zz"}, "Line 3 of the solution: 'zz' is not a move"),
        ({"board": "\n" + BOARD.replace("KC", "KX")}, "Line 3 of the board: 'KX' is not a card"),
        ({"board": BOARD, "variant": "seahaven"}, "10 columns"),
        ({"board": "0"}, "8,589,934,591"),
        ({"board": "9" * 5000}, "There is no board here"),
        ({"solution": "3a 27"}, "Give a deal's number or a board"),
        ({"solution": "#FreeCell, played by Deal 5\n3a"}, "Give a deal's number or a board"),
        ({}, "Give a deal's number or a board"),
        ({"board": "1", "solution": "3a\0"}, "not plain text"),
    ],
)
async def test_text_that_cannot_be_read_is_refused_with_line_and_cause(ann, fields, said):
    reply = await ann.ask("import", **fields)
    assert reply["code"] == "bad_request"
    assert said in reply["message"]


async def test_a_title_names_the_game_and_cells_unless_only_the_chosen_ones_win(ann):
    async def read(title, line, **fields):
        reply = await ann.ok("import", solution=f"{title}\n{' '.join(line)}", **fields)
        return reply["variant"], len(reply["start"]["cells"]), reply["wins"]

    four, two = line_of(2), winning_line(deal(2, cells=2))
    assert await read("#2 (two freecells)", two) == ("freecell", 2, True)
    assert await read("#2 Penguin", four) == ("freecell", 4, True)
    assert await read("#2 FreeCell, played by Ann", four, variant="bakers") == ("freecell", 4, True)
    assert await read("#2", four, cells=1) == ("freecell", 1, False)
    refused = await ann.ask("import", board="2", variant="penguin", cells=2)
    assert refused["message"] == "Penguin is always played with 7 cells"


async def test_a_game_with_fewer_cells_is_exported_imported_and_reviewed(ann, reviewer):
    game, line = await ann.start(deal=2, cells=2), winning_line(deal(2, cells=2))
    await ann.play(game, line)
    export = await ann.ok("export", game=game["id"])
    assert export["solution"].startswith("#2 FreeCell with 2 cells, played by Ann\n")
    for part in ("board", "solution"):
        read = await ann.ok("import", **{part: export[part]})
        assert read["start"]["cells"] == [None, None]
    assert read["actions"] == line
    tried = await ann.ask("review.try", game=game["id"], seq=0, move="1c")
    assert tried["message"] == "FreeCell with 2 cells has no cell c"
