import asyncio
import threading
from dataclasses import replace
from functools import partial

import pytest

import freecell_solver
from freecell_server.deals import par
from freecell_server.play import hints as handlers
from tests.support.waiting import eventually


async def test_following_hints_wins_unranked(server, join):
    player = await join(server)
    game = await player.start(deal=1)
    status = "playing"
    while status == "playing":
        hint = await player.ok("hint", game=game["id"])
        assert (hint["seq"], hint["ranked"]) == (game["seq"], False)
        status = (await player.play(game, [hint["move"]]))["status"]
        assert game["seq"] < 100
    assert not (await player.ok("resume", game=game["id"]))["game"]["ranked"]
    assert await player.refused("hint", game=game["id"]) == "game_over"


async def test_a_hint_on_a_ranked_daily_must_be_confirmed(server, join):
    player, other = await join(server), await join(server)
    game = await player.start(daily=True)
    assert await player.refused("hint", game=game["id"]) == "confirm"
    assert await other.refused("hint", game=game["id"], unrank=True) == "forbidden"
    assert (await player.start(daily=True))["ranked"]
    await player.ok("hint", game=game["id"], unrank=True)
    again = await player.start(daily=True)
    assert (again["id"], again["ranked"]) == (game["id"], False)


async def test_a_lost_deal_says_so_and_can_be_played(server, join):
    player = await join(server)
    assert (await player.ok("par", deal=11982))["verdict"] == "unwinnable"
    game = await player.start(deal=11982)
    await player.play(game, ["1a", "2b", "3c", "4d"])
    assert await player.refused("outlook", game=game["id"]) == "confirm"
    assert (await player.ok("outlook", game=game["id"], unrank=True))["verdict"] == "unwinnable"
    assert not (await player.ok("resume", game=game["id"]))["game"]["ranked"]


async def test_a_hint_unranks_the_players_other_games_on_that_deal_only(server, join):
    player = await join(server)
    twin, unrelated, asking = [await player.start(deal=number) for number in (1, 2, 1)]
    await player.ok("hint", game=asking["id"])
    resumed = [await player.ok("resume", game=game["id"]) for game in (twin, unrelated)]
    assert [reply["game"]["ranked"] for reply in resumed] == [False, True]


async def test_moves_flow_while_the_solver_runs_and_a_player_has_a_share(server, join, monkeypatch):
    go_on, real_hint = threading.Event(), freecell_solver.hint
    monkeypatch.setattr(
        freecell_solver, "hint", lambda history: go_on.wait(30) and real_hint(history)
    )
    player = await join(server)
    game = await player.start(deal=1)
    hints = [await player.send("hint", game=game["id"]) for _ in range(5)]

    assert (await hints[-1])["code"] == "rate_limited"
    other = await join(server)
    await other.ok("outlook", game=(await other.start(deal=2))["id"], unrank=True)
    assert (await player.win(game))["status"] == "won"
    go_on.set()
    # The win came first, so the answers are withheld and it stays ranked.
    assert {reply["code"] for reply in await asyncio.gather(*hints[:-1])} == {"game_over"}
    assert (await player.ok("resume", game=game["id"]))["game"]["ranked"]


async def test_a_refused_hint_costs_nothing(servers, join, monkeypatch):
    monkeypatch.setattr(handlers, "HINTS", replace(handlers.HINTS, count=1))
    player = await join(await servers(rate_limits=True))
    await player.ok("hint", game=(await player.start(deal=1))["id"])
    game = await player.start(deal=2)
    assert await player.refused("hint", game=game["id"]) == "rate_limited"
    assert (await player.ok("resume", game=game["id"]))["game"]["ranked"]


async def test_par_is_worked_out_once_and_costs_no_ranking(server, servers, join, monkeypatch):
    rated = []
    monkeypatch.setattr(
        par, "rate", lambda board: rated.append(board) or freecell_solver.rate(board)
    )
    player, other = await join(server), await join(await servers())
    game = await player.start(deal=1)
    first, second = await asyncio.gather(
        player.ok("par", deal=1), player.ok("par", game=game["id"])
    )
    assert first["par"] == second["par"] == (await other.ok("par", deal=1))["par"]
    assert (first["verdict"], 1 <= first["grade"] <= 5, len(rated)) == ("winnable", True, 1)
    assert (await player.ok("resume", game=game["id"]))["game"]["ranked"]


@pytest.mark.parametrize("how", ["leaves", "plays on"])
async def test_a_hint_that_cannot_arrive_costs_nothing(server, join, monkeypatch, how):
    thinking, may_answer, real = threading.Event(), threading.Event(), freecell_solver.hint

    def slow(history):
        thinking.set()
        may_answer.wait(30)
        return real(history)

    monkeypatch.setattr(freecell_solver, "hint", slow)
    ann = await join(server)
    game = await ann.start(deal=1)
    answer = await ann.send("hint", game=game["id"])
    await eventually(thinking.is_set, "the solver thinks")
    if how == "leaves":
        await ann.close()
        await eventually(lambda: not server.gateway.connections, "the server has seen it close")
    else:
        await ann.play(game, ["3a"])
    may_answer.set()
    if how == "plays on":
        assert [(await answer)[field] for field in ("move", "ranked")] == [None, True]
    again = await join(server, token=ann.token)
    assert (await again.ok("hint", game=(await again.start(deal=2))["id"]))["move"]
    assert (await again.ok("resume", game=game["id"]))["game"]["ranked"]


async def test_a_known_verdict_is_given_however_little_time_the_solver_gets(
    server, join, monkeypatch
):
    monkeypatch.setattr(freecell_solver, "hint", partial(freecell_solver.hint, seconds=0))
    ann = await join(server)
    await ann.ok("par", deal=11982)
    hint = await ann.ok("hint", game=(await ann.start(deal=11982))["id"])
    assert (hint["verdict"], hint["move"]) == ("unwinnable", None)
