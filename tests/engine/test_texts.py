"""Made-up boards and solutions in the forms that people post and programs save."""

import json
import random
import re
from pathlib import Path

import pytest

from freecell_engine import (
    VARIANTS,
    Game,
    UnreadableText,
    deal,
    format_board,
    format_solution,
    legal_moves,
    read_board,
    read_solution,
)
from freecell_engine.text.games import best_reading, possible_starts

TEXTS = Path(__file__).with_name("texts")
CASES = [json.loads(line) for line in (TEXTS / "expected.jsonl").read_text().splitlines()]


def is_read_rightly(case):
    text = (TEXTS / case["file"]).read_bytes()
    if "clean" in case:
        return read_board(text, case["variant"]) == read_board(case["clean"], case["variant"])
    board = deal(case["deal"], case["variant"])
    reading = read_solution(text, board)
    return reading.wins == Game(board, reading.moves).won == case["wins"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_text_is_read_rightly_unless_its_form_is_rare(case):
    try:
        assert is_read_rightly(case)
    except UnreadableText:
        if not case["may_refuse"]:
            raise


@pytest.mark.parametrize(
    "case",
    [json.loads(line) for line in (TEXTS / "cells-and-causes.jsonl").read_text().splitlines()],
    ids=lambda case: case["file"],
)
def test_a_board_has_the_cells_that_it_draws_or_is_refused_with_the_true_cause(case):
    text = (TEXTS / case["file"]).read_bytes()
    if "cause" in case:
        with pytest.raises(UnreadableText, match=re.compile(case["cause"])):
            read_board(text)
        return
    board = read_board(text)
    assert board == read_board(case["clean"], cells=case["cells"])
    if case.get("wins"):
        assert read_solution(text, board).wins


@pytest.mark.parametrize(
    ("line", "cells"),
    [("-", 1), ("- - -", 3), ("- - - -", 4), (" " * 11, 3), (" " * 13, 3), ("", 4), (" ", 4)],
)
def test_only_a_drawn_empty_cell_gives_the_number_of_cells(line, cells):
    assert read_board(f"Freecells: {line}\n{format_board(deal(1))}") == deal(1, cells=cells)


def test_a_cells_line_that_ends_in_a_card_gives_only_the_least():
    board = Game(deal(1), ["1b"]).board
    assert read_board(format_board(board).replace("- 6S - -", "- 6S")) == board


def test_a_sister_game_cannot_be_drawn_with_fewer_cells():
    with pytest.raises(UnreadableText, match="Baker's Game has 4 cells, not 2"):
        read_board("FC: - -\n" + format_board(deal(1, "bakers")))


@pytest.mark.parametrize(
    ("variant", "cells"), [*((key, None) for key in VARIANTS), *(("freecell", n) for n in range(4))]
)
def test_whatever_is_exported_is_imported_as_the_same_game(variant, cells):
    chance = random.Random(f"{variant}{cells}")
    for _ in range(10):
        number = chance.randrange(1, 2**33)
        game, moves = Game(deal(number, variant, cells)), []
        for _ in range(chance.randrange(1, 30)):
            if choices := list(legal_moves(game.board)):
                moves.append(game.play(chance.choice(choices)))
        for board in (game.start, game.board):
            text = format_board(board)
            assert read_board(text) == board
            assert (
                possible_starts(
                    text,
                    [text],
                    chance.choice(list(VARIANTS)) if variant != "freecell" else variant,
                    None,
                )[0]
                == board
            )
        solution = format_solution(game.start, moves, title=chance.choice([None, str(number)]))
        for start in (str(number), format_board(game.start)) if moves else ():
            starts = possible_starts(start, [solution, start], "freecell", None)
            board, reading = best_reading(solution, starts)
            assert Game(board, reading.moves).board == game.board
