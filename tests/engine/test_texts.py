"""Made-up boards and solutions in the forms that people post and programs save."""

import json
from pathlib import Path

import pytest

from freecell_engine import Game, UnreadableText, deal, format_board, read_board, read_solution

TEXTS = Path(__file__).with_name("texts")
CASES = [json.loads(line) for line in (TEXTS / "expected.jsonl").read_text().splitlines()]


def is_read_rightly(case):
    text = (TEXTS / case["file"]).read_bytes()
    if "clean" in case:
        return format_board(read_board(text, case["variant"])) == case["clean"]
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
