"""Nothing that was acknowledged is lost or applied twice, whatever dies."""

import asyncio
import random

import pytest

from freecell_engine import Game, deal, legal_moves
from freecell_sdk import connect
from freecell_server.store.keys import games as keys
from tests.support.lines import board_of, winning_line
from tests.support.servers import forked_server, local_server
from tests.support.waiting import eventually


async def actions_of(wire, game_id):
    return [one["action"] for one in (await wire.ok("log", game=game_id))["actions"]]


@pytest.mark.parametrize("victim", ["server", "redis"])
async def test_a_game_survives_a_kill_and_the_client_resumes_by_itself(redis, join, victim):
    line = winning_line(deal(617))
    async with forked_server("--redis-url", redis.url) as server, connect(server.url) as client:
        game = await client.start(617)
        for move in line[:10]:
            game.play(move)
        await game.stored()

        for move in line[10:20]:
            game.play(move)
        if victim == "server":
            await server.kill()
            await server.start()
        else:
            redis.kill()
            assert (await server.get("/healthz")).status == 503
            redis.start()
        for move in line[20:]:
            game.play(move)

        outcome = await game.stored()
        assert (outcome.status, outcome.moves) == ("won", len(line))
        assert await actions_of(await join(server), game.id) == line


async def test_two_tabs_on_two_processes_pipeline_different_moves(redis, join):
    async with (
        forked_server("--redis-url", redis.url) as first,
        forked_server("--redis-url", redis.url) as second,
    ):
        tabs = [await join(first)]
        tabs.append(await join(second, "msgpack", token=tabs[0].token))
        game_id = (await tabs[0].start(deal=1))["id"]
        acknowledged, refusals = {}, set()

        async def play(tab, chance):
            for _ in range(60):
                game = (await tab.ok("resume", game=game_id))["game"]
                local, actions = Game(board_of(game)), []
                while len(actions) < 6:
                    moves = legal_moves(local.board)
                    actions.append(local.act(chance.choice(moves) if moves else "restart"))
                    if actions[-1] == "restart":
                        break
                replies = await asyncio.gather(*await tab.send_actions(game, actions))
                for action, reply in zip(actions, replies, strict=True):
                    if reply["type"] == "ack":
                        assert acknowledged.setdefault(reply["seq"], action) == action
                    else:
                        refusals.add(reply["code"])

        await asyncio.gather(*(play(tab, random.Random(seed)) for seed, tab in enumerate(tabs)))

        # Each tab checked its own moves: an illegal one would have met a position it never saw.
        assert refusals == {"stale"}
        log = await actions_of(tabs[0], game_id)
        assert dict(enumerate(log, start=1)) == acknowledged
        for tab in tabs:
            assert (
                board_of((await tab.ok("resume", game=game_id))["game"]) == Game(deal(1), log).board
            )


async def test_a_move_is_not_acknowledged_while_redis_cannot_store_it(server, join, redis):
    player, watcher = await join(server), await join(server)
    game = await player.start(deal=1)
    await watcher.ok("watch", game=game["id"])
    redis.client.config_set("maxmemory", 1)

    refusal = await player.ask("move", game=game["id"], seq=1, move="1a")
    assert (refusal["code"], refusal["retry_ms"] > 0) == ("unavailable", True)

    redis.client.config_set("maxmemory", 0)
    assert (await player.play(game, ["2a"]))["moves"] == 1
    assert (await watcher.event("played"))["action"] == "2a"


async def test_an_append_fails_on_a_log_of_the_same_length_but_other_moves(server, join, redis):
    """As after a failover that lost the last move, where another was then made."""
    player = await join(server)
    game = await player.start(deal=1)
    await player.play(game, ["1a"])
    redis.client.set(keys.log(game["id"]), "2a 5,")
    redis.client.hset(keys.game(game["id"]), "tip", "another")

    assert await player.refused("move", game=game["id"], seq=2, move="2a") == "illegal_move"
    assert await player.refused("move", game=game["id"], seq=1, move="1a") == "stale"
    assert (await player.event("game"))["game"]["board"]["cells"][0] == "9C"


async def test_a_win_is_settled_by_another_process_if_its_own_is_killed(redis, servers, join):
    first = await servers()
    first.arena.jobs.wake = lambda tag: None
    first.arena.jobs._claim = lambda tag: asyncio.sleep(0)
    player = await join(first)
    game = await player.start(deal=1)
    await player.win(game)
    assert not redis.client.exists(keys.archive(game["id"]))

    await (await servers()).settled(game["id"])
    assert redis.client.zrange(keys.history(player.id), 0, -1) == [game["id"]]
    assert not redis.client.exists(keys.game(game["id"]), keys.log(game["id"]))


async def test_the_whole_life_of_a_game_runs_on_a_cluster(join, strict_redis):
    async with local_server(strict_redis.url) as first, local_server(strict_redis.url) as second:
        player, watcher = await join(first), await join(second)
        game = await player.start(daily=True)
        await watcher.ok("watch", game=game["id"], spoil=True)
        await player.ok("hint", game=game["id"], unrank=True)
        await player.win(game)
        await eventually(lambda: watcher.frames[-1].get("status") == "won")
        await second.settled(game["id"])
