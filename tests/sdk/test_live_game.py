import random

import pytest

from freecell_engine import VARIANTS, Game, deal
from freecell_sdk import BadRequest, GameOver, IllegalMove, Limit, Reconciled, Stale
from freecell_server.transport import limits
from tests.support.lines import winning_line
from tests.support.waiting import eventually


async def stored_actions(client, game):
    return tuple(entry.action for entry in (await client.log(game.id)).actions)


@pytest.mark.parametrize("variant", VARIANTS)
async def test_a_whole_game_is_played_without_waiting(server, clients, variant):
    client = await clients(server)
    game = await client.start(1, variant=variant)
    line = winning_line(game.board)
    for move in line:
        game.play(move)
    assert (game.status, game.pending, game.info.status) == ("won", len(line), "playing")
    info = await game.stored()
    assert (info.status, info.moves, info.home) == ("won", len(line), 52)
    with pytest.raises(GameOver):
        game.undo()


async def test_the_rules_refuse_at_once_and_nothing_is_sent(server, clients):
    game = await (await clients(server)).start(1)
    with pytest.raises(IllegalMove, match="cannot go home"):
        game.play("1h")
    with pytest.raises(IllegalMove, match="nothing to undo"):
        game.undo()
    with pytest.raises(BadRequest, match="not a move"):
        game.play("expire")
    assert game.actions == ()


async def test_a_resumed_game_can_be_undone_and_restarted(server, clients):
    first = await clients(server)
    game = await first.start(1)
    for action in ("1a", "2b", "undo", "3b"):
        game.play(action)
    await game.stored()
    assert await first.resume(game.id) is game

    resumed = await (await clients(server, token=first.token)).resume(game.id)
    assert (resumed.board, resumed.history, resumed.moves) == (game.board, game.history, 3)
    resumed.undo()
    resumed.restart()
    assert (await resumed.stored()).seq == 6
    await eventually(lambda: game.actions == resumed.actions)
    assert game.board == Game(deal(1)).board


async def test_a_position_can_be_played(server, clients):
    position = Game(deal(3, "penguin"), ["1a"]).board
    game = await (await clients(server)).start(position=position)
    assert (game.board, game.info.ranked) == (position, False)


async def test_every_move_arrives_once_over_a_link_that_keeps_breaking(link, clients):
    client, chance = await clients(link), random.Random(7)
    game = await client.start(1)
    line = winning_line(game.board)
    link.delay = 0.002
    for number, move in enumerate(line):
        game.play(move)
        if number % 12 == 5:
            left = chance.randint(0, 3)
            await eventually(lambda: client.online and game.pending <= left)  # noqa: B023
            link.cut()
            link.mend()
    assert (await game.stored()).status == "won"
    assert await stored_actions(client, game) == tuple(line)


async def test_moves_wait_out_an_outage_of_the_store(server, clients, redis):
    client = await clients(server)
    game = await client.start(1)
    game.play("1a")
    await game.stored()
    redis.client.save()
    redis.kill()
    game.play("2b")
    await eventually(lambda: game._refreshing is not None)
    game.play("3c")
    redis.start()
    await game.stored()
    assert await stored_actions(client, game) == ("1a", "2b", "3c")


async def test_moves_beyond_the_rate_limit_are_sent_again(servers, clients, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_BURST", 30)
    client = await clients(await servers(rate_limits=True))
    game = await client.start(1)
    for action in ["1a", "undo"] * 22:
        game.play(action)
    assert (await game.stored()).seq == 44


async def test_moves_made_offline_yield_to_those_of_another_window(server, link, clients):
    client = await clients(link)
    game = await client.start(1)
    other = await (await clients(server, token=client.token)).resume(game.id)
    changes = game.changes()
    link.cut()
    for move in ("1a", "2b", "3c"):
        game.play(move)
    for move in ("1a", "4b"):
        other.play(move)
    await other.stored()
    link.mend()

    with pytest.raises(Stale, match="another window"):
        await game.stored()
    reconciled = await anext(changes)
    assert isinstance(reconciled, Reconciled)
    assert reconciled.dropped == ("2b", "3c")
    assert game.board == other.board
    game.play("5c")
    assert (await game.stored()).seq == 3


async def test_two_windows_that_pipeline_at_once_end_on_the_stored_line(servers, clients):
    first = await clients(await servers())
    second = await clients(await servers(), token=first.token)
    one = await first.start(1)
    two = await second.resume(one.id)
    for game, line in ((one, ["1a", "2b", "3c"]), (two, ["4a", "5b", "6c", "7d"])):
        for move in line:
            game.play(move)
    await eventually(lambda: not one.pending and not two.pending and one.actions == two.actions)
    assert one.actions == await stored_actions(first, one)
    assert one.board == two.board == Game(deal(1), one.actions).board


async def test_moves_on_a_game_that_ended_meanwhile_are_taken_back(server, link, clients):
    client = await clients(link)
    game = await client.start(1)
    opening = game.board
    other = await (await clients(server, token=client.token)).resume(game.id)
    link.cut()
    game.play("1a")
    other.resign()
    await other.stored()
    link.mend()
    with pytest.raises(GameOver):
        await game.stored()
    assert (game.status, game.board, game.closed) == ("resigned", opening, True)


async def test_a_move_that_only_the_server_refuses_is_taken_back(server, clients, monkeypatch):
    monkeypatch.setattr("freecell_server.games.timeline.MOST_ACTIONS", 2)
    game = await (await clients(server)).start(1)
    for move in ("1a", "2b", "3c", "4d"):
        game.play(move)
    with pytest.raises(Limit):
        await game.stored()
    assert (game.actions, game.moves) == (("1a", "2b"), 2)


async def test_a_hint_follows_the_pending_moves_and_unranks(server, clients):
    game = await (await clients(server)).start(1)
    game.play("1a")
    assert game.info.ranked
    hint = await game.hint()
    assert (hint.seq, game.info.ranked) == (1, False)
    assert hint.reason.text
    game.play(hint.move)
    assert (await game.outlook()).verdict == "winnable"
