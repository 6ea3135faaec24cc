import random

import pytest

from freecell_engine import VARIANTS, Game, deal, legal_moves
from freecell_solver import Hint, hint, hints, solve, solve_short
from freecell_solver.plans import Plans
from tests.support.naive_search import unordered

#: So that a busy machine changes no answer.
AMPLE = 60


def ask(game, seconds=AMPLE):
    return hint((*game.history, game.board), seconds)


def follow_hints(game):
    seen = {unordered(game.board)}
    while not game.won:
        advice = ask(game)
        assert advice.verdict == "winnable"
        assert game.play(advice.move) == advice.move
        assert unordered(game.board) not in seen
        seen.add(unordered(game.board))


@pytest.fixture(autouse=True)
def no_earlier_hints(monkeypatch):
    monkeypatch.setattr(hints, "_plans", Plans(most=10))


@pytest.fixture
def poor_lines(monkeypatch):
    """Lines that are neither shortened nor kept change from hint to hint, which makes circles."""
    monkeypatch.setattr(hints, "_EFFORT", 0)
    monkeypatch.setattr(hints, "_plans", Plans(most=0))


def wander(variant, seed, length):
    chance, game = random.Random(seed), Game(deal(seed, variant))
    while game.moves < length and (moves := legal_moves(game.board)):
        game.play(chance.choice(moves))
    return game


def test_following_hints_wins_close_to_par():
    game = Game(deal(1))
    follow_hints(game)
    assert game.moves <= len(solve_short(deal(1)).moves) + 3


def test_once_a_win_is_found_following_hints_needs_no_more_time():
    game = Game(deal(94717719))
    most = len(solve(game.board).moves)
    game.play(ask(game).move)
    while not game.won:
        advice = ask(game, seconds=0)
        assert advice.verdict == "winnable"
        game.play(advice.move)
    assert game.moves <= most


@pytest.mark.usefixtures("poor_lines")
@pytest.mark.parametrize("variant", VARIANTS)
def test_following_hints_wins_without_circling_after_any_play(variant):
    games = [wander(variant, seed, length=seed % 7) for seed in range(1, 16)]
    winnable = [game for game in games if solve(game.board).moves]
    assert len(winnable) >= 5
    for game in winnable:
        follow_hints(game)


@pytest.mark.usefixtures("poor_lines")
def test_hints_lead_back_out_of_a_blind_alley():
    alleys = 0
    for seed in range(1, 150):
        game = wander("freecell", seed, length=25)
        exits = {unordered(Game(game.board, [move]).board) for move in legal_moves(game.board)}
        earlier = {unordered(board) for board in game.history}
        if exits <= earlier and solve(game.board).moves:
            alleys += 1
            follow_hints(game)
            if alleys == 3:
                break
    assert alleys == 3


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_lost_position_says_how_many_undos_reach_a_win(variant):
    games = (wander(variant, seed, length=30) for seed in range(1, 200))
    game = next(g for g in games if solve(g.start).moves and not solve(g.board).moves)
    advice = ask(game)
    assert (advice.verdict, advice.move) == ("unwinnable", None)
    for _ in range(advice.undos):
        assert solve(game.board).verdict == "unwinnable"
        game.undo()
    assert solve(game.board).verdict == "winnable"


def test_no_undo_mends_a_lost_deal():
    assert hint([deal(11982)], AMPLE) == Hint("unwinnable", None, None)
    assert ask(wander("bakers", 10, length=3)) == Hint("unwinnable", None, None)


def test_out_of_time_the_move_is_legal_new_and_marked_unknown():
    game = Game(deal(11982))
    for _ in range(3):
        advice = ask(game, seconds=0)
        assert (advice.verdict, advice.undos) == ("unknown", None)
        game.play(advice.move)
        assert unordered(game.board) not in map(unordered, game.history)


def test_a_won_game_needs_no_move():
    assert ask(Game(deal(1), solve(deal(1)).moves)) == Hint("winnable", None, None)


def test_senseless_questions_are_refused():
    with pytest.raises(ValueError, match="history"):
        hint([])
    with pytest.raises(ValueError, match="seconds"):
        hint([deal(1)], -1)
