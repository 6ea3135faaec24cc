"""Seeded damage to good text: a reader gives a sound result or one of the engine's errors."""

import random

import pytest

from freecell_engine import (
    VARIANTS,
    Game,
    IllegalMove,
    MalformedMove,
    UnreadableText,
    apply_move,
    deal,
    format_board,
    format_solution,
    legal_moves,
    read_board,
    read_solution,
)
from tests.support.positions import random_play, scattered

SCRAPS = [
    *"0123456789abcdhikvTJQKCDHS:-# \t\n\r,♠\0\ufeff\ud800ß٣",
    *("10", "v1", "undo ", "restart ", "FC:", "Founds:", "H-0 C-0 D-0 S-0", "\n-- --\n", "---"),
    *("-=-=-", "====", "Move: ", "\nMove 0 cards from stack 9 to freecell 7\n", "    "),
]


def damaged(text, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randint(0, len(text))
        end = at + chance.choice([0, 0, 1, 2, 30])
        text = (
            text[:at]
            + chance.choice(["", text[at:end] * 2, *chance.sample(SCRAPS, 4)])
            + text[end:]
        )
    if chance.random() < 0.2:
        data = text.encode(chance.choice(["utf-8", "utf-16", "utf-32", "cp437"]), "replace")
        return data[chance.randint(0, 1) :]
    return text


def read_damaged(read, text, chance, times):
    """The results for those damaged copies that can be read."""
    for _ in range(times):
        try:
            yield read(damaged(text, chance))
        except UnreadableText as error:
            message = str(error)
            assert message.isprintable()
            assert len(message) < 1500


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_text_is_a_legal_move_or_is_refused(variant):
    chance = random.Random(variant)
    for seed in range(10):
        board = scattered(variant, seed)
        legal = legal_moves(board)
        for _ in range(500):
            text = "".join(chance.choices("0123456789abcdefghik", k=2))
            text += chance.choice(["", "", "v1", "v2", "v3", *chance.sample(SCRAPS, 1)])
            try:
                written = apply_move(board, text).move
            except (IllegalMove, MalformedMove):
                assert text not in legal
            else:
                assert written in legal


@pytest.mark.parametrize("variant", VARIANTS)
def test_damaged_boards(variant):
    chance = random.Random(variant)
    for good in (deal(9, variant), scattered(variant, 9)):
        text = format_board(good)
        boards = list(read_damaged(lambda text: read_board(text, variant), text, chance, 400))
        assert boards
        assert all(read_board(format_board(board), variant) == board for board in boards)


@pytest.mark.parametrize("variant", VARIANTS)
def test_damaged_solutions(variant):
    board, moves = random_play(variant, 9, length=25)
    text, chance = format_solution(board, moves, "9"), random.Random(variant)
    readings = list(read_damaged(lambda text: read_solution(text, board), text, chance, 400))
    assert readings
    for reading in readings:
        game = Game(board)
        assert tuple(map(game.act, reading.moves)) == reading.moves
