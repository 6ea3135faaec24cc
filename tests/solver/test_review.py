import json
import random
from dataclasses import asdict
from itertools import pairwise

import pytest

from freecell_engine import VARIANTS, Game, IllegalMove, deal, legal_moves
from freecell_solver import Solution, solve, solve_short
from freecell_solver.review import review, reviewing
from tests.support.lines import planted_loss
from tests.support.positions import position


def played_on(start, actions, moves=4):
    game, more = Game(start, actions), []
    while len(more) < moves and (choices := legal_moves(game.board)):
        more.append(game.play(choices[0]))
    return [*actions, *more]


@pytest.fixture(scope="module")
def endgame():
    """A late position with a cell and a column to spare, and a short win from it."""
    line = solve_short(deal(1), 0.02).moves
    boards = (Game(deal(1), line[:at]).board for at in range(len(line) // 2, len(line)))
    board = next(board for board in boards if None in board.cells and any(board.cells))
    return board, solve_short(board).moves


def shuffle_between_cells(board):
    """Two moves that change nothing."""
    full = "abcd"[next(at for at, card in enumerate(board.cells) if card)]
    free = "abcd"[board.cells.index(None)]
    return [full + free, free + full]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_planted_losing_move_is_found(variant, seed):
    start, moves = planted_loss(variant, seed)
    result = review(start, played_on(start, moves))
    losing = result.losing_move
    assert (losing.seq, losing.move) == (len(moves), moves[-1])
    assert losing.line[0] == losing.instead
    assert Game(start, [*moves[:-1], *losing.line]).won
    verdicts = [entry.verdict for entry in result.assessments]
    assert set(verdicts[: losing.seq]) == {"winnable"}
    assert set(verdicts[losing.seq :]) == {"unwinnable"}
    assert (result.won, result.efficiency) == (False, None)


def test_a_loss_that_is_not_proved_is_blamed_on_no_move(monkeypatch):
    start, moves = planted_loss("freecell", 0)
    lost = Game(start, moves).board

    def gives_up_there(board, budget):
        return Solution("unknown", None, 1) if board == lost else solve(board, budget)

    monkeypatch.setattr(reviewing, "solve", gives_up_there)
    result = review(start, played_on(start, moves))
    assert result.losing_move is None
    assert result.assessments[len(moves)].verdict == "unknown"
    assert result.assessments[len(moves)].needed is None


def test_no_move_is_blamed_for_a_start_that_is_lost():
    start, moves = planted_loss("bakers", 0)
    lost = Game(start, moves).board
    result = review(lost, played_on(lost, []))
    assert (result.losing_move, result.par, result.detours) == (None, None, ())
    assert {entry.verdict for entry in result.assessments} == {"unwinnable"}


@pytest.mark.parametrize("way_back", ["undo", "restart"])
def test_a_losing_move_that_was_taken_back_is_only_a_detour(way_back):
    start, moves = planted_loss("seahaven", 0)
    actions = [*moves, way_back]
    result = review(start, [*actions, *solve(Game(start, actions).board).moves])
    assert (result.won, result.losing_move) == (True, None)
    assert result.assessments[len(moves)].verdict == "unwinnable"
    assert result.assessments[len(actions)].verdict == "winnable"


def test_par_play_has_no_detour(endgame):
    board, line = endgame
    result = review(board, line)
    assert (result.par, result.moves, result.efficiency) == (len(line), len(line), 1)
    assert [entry.needed for entry in result.assessments] == list(range(len(line), -1, -1))
    assert result.detours == ()


@pytest.mark.parametrize("ending", [["undo"], ["undo", "undo"], []])
def test_wasted_moves_are_a_detour_of_their_length(endgame, ending):
    board, line = endgame
    there, back = shuffle_between_cells(board)
    wasted = [there, back, there, *ending] + ([] if ending == ["undo"] else [back])
    result = review(board, [*wasted, *line])
    (detour,) = result.detours
    assert (detour.first_seq, detour.last_seq) == (1, len(wasted))
    assert detour.cost == result.moves - len(line)
    assert result.efficiency == len(line) / result.moves


def test_a_weak_search_invents_no_detour(endgame, monkeypatch):
    board, line = endgame
    monkeypatch.setattr(
        reviewing,
        "solve_short",
        lambda at, *_, **__: Solution("winnable", line, 1) if at == board else solve(at),
    )
    assert review(board, line[:-2]).detours == ()
    assert review(board, shuffle_between_cells(board)[:1]).assessments[1].needed <= len(line)


def test_a_long_win_gives_three_real_detours_and_consistent_figures():
    start, opening = deal(3), solve(deal(3)).moves
    game, actions, chance = Game(start), [], random.Random(3)
    for at, move in enumerate(opening):
        if at % 6 == 5:
            actions += [chance.choice(legal_moves(game.board)), "undo"]
        actions.append(game.play(move))
    progress = []
    result = review(start, actions, lambda done, total: progress.append((done, total)))

    for before, after in pairwise(result.assessments):
        if after.action != "undo" and after.needed is not None:
            assert before.needed <= after.needed + 1
    costs = [detour.cost for detour in result.detours]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    for detour in result.detours:
        shorter = Game(start, [*actions[: detour.first_seq - 1], *detour.line])
        assert shorter.won
        assert shorter.moves + detour.cost <= result.moves
    assert progress == [(done, len(progress)) for done in range(1, len(progress) + 1)]
    assert json.loads(json.dumps(asdict(result)))["assessments"][1]["action"] == actions[0]


def test_without_time_a_review_keeps_what_the_game_itself_proves():
    line = solve(deal(1)).moves
    won = review(deal(1), line, seconds=0)
    assert {entry.verdict for entry in won.assessments} == {"winnable"}
    unfinished = review(deal(11982), ["1a"], seconds=0)
    assert [entry.verdict for entry in unfinished.assessments] == ["unknown", "unknown"]


def test_a_game_without_moves_is_reviewed():
    result = review(position("KS", home="KC KD KH QS", empty=7), [])
    assert (result.won, result.par, result.efficiency) == (True, 0, None)


def test_an_illegal_action_is_refused():
    with pytest.raises(IllegalMove):
        review(deal(1), ["undo"])
