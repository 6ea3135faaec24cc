"""Each reason is read from its words, and checked by playing its line on plain lists of cards."""

import re
from collections import Counter

import pytest

from freecell_engine import VARIANTS, Game, deal
from freecell_solver import hint, hints, solve, solve_short
from freecell_solver.reasons import reason_for
from tests.support.positions import position

WORDS = re.compile(r"(.+?)(?: the (\w+)([♣♦♥♠]))?(?: in ([234]) moves)?")
NUMBERS = {None: 1, "2": 2, "3": 3, "4": 4}


def piles(board):
    cells = [[card] if card else [] for card in board.cells]
    return dict(zip("1234567890", map(list, board.columns), strict=False)) | dict(
        zip("abcdefgi", cells, strict=False)
    )


def beneath(board):
    """What each card in play lies on."""
    return {
        card: below
        for pile in piles(board).values()
        for card, below in zip(pile, [None, *pile], strict=False)
    }


def check(board, line, reason):
    claim, rank, symbol, number = WORDS.fullmatch(reason.text).groups()
    card = rank and rank.replace("10", "T") + "CDHS"["♣♦♥♠".index(symbol)]
    assert card == reason.card
    assert reason.moves == NUMBERS[number] or claim == "makes a place for"
    before, after = (Game(board, line[:count]).board for count in (reason.moves - 1, reason.moves))
    if card:
        assert card in piles(board)[reason.pile]
    match claim:
        case "wins the game":
            assert after.won
        case "frees":
            assert card in beneath(board).values()
            assert card in beneath(before).keys() - beneath(after).keys()
        case "empties a column" | "empties a cell":
            assert reason.pile.isdigit() == claim.endswith("column")
            assert piles(board)[reason.pile]
            assert piles(before)[reason.pile]
            assert not piles(after)[reason.pile]
        case "makes a place for":
            place = beneath(after)[card]
            assert place != beneath(before)[card]
            assert (place,) not in [column[-1:] for column in board.columns]
            assert (place,) in [column[-1:] for column in Game(board, line[:1]).board.columns]
        case _:
            assert claim == "uncovers"
            assert piles(board)[reason.pile][-1] != card == piles(after)[reason.pile][-1]


@pytest.mark.parametrize(
    ("variant", "cells"), [*((key, None) for key in VARIANTS), ("freecell", 2)]
)
def test_every_reason_is_true_of_its_line(variant, cells):
    kinds = Counter()
    for number in range(1, 9):
        game = Game(deal(number, variant, cells))
        line = (solve_short(game.board, 0.02) if number % 2 else solve(game.board)).moves or ()
        for at, move in enumerate(line):
            reason = reason_for(game.board, line[at:])
            check(game.board, line[at:], reason)
            kinds[reason.kind] += 1
            game.play(move)
    assert len(kinds) >= 5
    assert kinds["uncovers"] < kinds.total() / 3


def test_a_hint_gives_the_reason_of_the_line_that_it_begins(monkeypatch):
    rests = []
    monkeypatch.setattr(hints._plans, "keep", lambda board, earlier, rest: rests.append(rest))
    for number in range(1, 9):
        board = Game(deal(number)).board
        advice = hint([board], 60)
        line = (advice.move, *rests[-1])
        assert Game(board, line).won
        check(board, line, advice.reason)


def test_a_move_gets_no_credit_for_what_the_next_does_alone():
    board = position("KS 9H 4D", "AC 7S")
    assert reason_for(board, ["2a", "1b", "1c", "1d", "3h"]).text == "frees the A♣"
    assert reason_for(board, ["1a", "2b", "ac", "ca", "ac"]).text == "uncovers the 9♥"


def test_a_guess_has_no_reason():
    advice = hint([deal(11982)], 0)
    assert (advice.verdict, advice.reason) == ("unknown", None)
