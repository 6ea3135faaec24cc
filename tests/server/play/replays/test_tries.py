"""Find a better move: a try is judged truthfully, under the rules for help."""

import pytest

from freecell_engine import Game, deal, legal_moves
from freecell_protocol.games import Layout
from freecell_solver import solve
from tests.support.lines import planted_loss
from tests.support.results import line_of


async def test_every_try_at_a_losing_move_is_judged_as_the_solver_proves(server, join):
    ann = await join(server)
    start, moves = planted_loss("seahaven", 0)
    game = await ann.start(variant="seahaven", position=Layout.of(start).model_dump())
    await ann.play(game, [*moves, "resign"])
    before, seq = Game(start, moves[:-1]).board, len(moves) - 1
    losing = (await ann.ok("review", game=game["id"]))["losing_move"]
    judged = {}
    for move in legal_moves(before):
        tried = await ann.ok("review.try", game=game["id"], seq=seq, move=move)
        judged[move] = tried["judgement"]
        assert tried["verdict"] == solve(Game(before, [move]).board).verdict
        if tried["verdict"] == "winnable":
            assert Game(before, [move, *tried["line"]]).won
            assert judged[move] == (
                "best" if len(tried["line"]) < len(losing["line"]) else "better"
            )
        else:
            assert judged[move] in ("same", "loses")
    assert (judged[moves[-1]], judged[losing["instead"]]) == ("same", "best")


async def test_a_try_that_keeps_the_win_is_measured_against_the_move_played(server, join):
    ann = await join(server)
    line = line_of(2, "seahaven")
    start = deal(2, "seahaven")
    game = await ann.start(variant="seahaven", deal=2)
    await ann.play(game, [line[0], "resign"])
    played = (await ann.ok("review", game=game["id"]))["assessments"][1]["needed"]
    idle = next(
        move for move in legal_moves(Game(start).board) if set(move) <= {*"abcd"}
    )  # from cell to cell
    tried = await ann.ok("review.try", game=game["id"], seq=0, move=idle)
    assert tried["judgement"] == "no_better"
    assert len(tried["line"]) >= played


@pytest.mark.usefixtures("reviewer")
async def test_a_try_is_help_and_must_be_legal(server, join, clients):
    ann = await clients(server)
    wire = await join(server, token=ann.token)
    game = await wire.start(deal=1)

    async def refusal(seq=0, move="3a"):
        return (await wire.ask("review.try", game=game["id"], seq=seq, move=move))["code"]

    assert await refusal() == "conflict"
    await wire.play(game, ["3a", "resign"])
    assert (await refusal(seq=2), await refusal(move="12")) == ("bad_request", "illegal_move")
    practice = await wire.start(deal=1)
    assert await refusal() == "confirm"
    assert (await ann.try_move(game["id"], 0, "3b", unrank=True)).judgement == "same"
    assert not (await wire.ok("resume", game=practice["id"]))["game"]["ranked"]
