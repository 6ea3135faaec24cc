import asyncio
import socket

from freecell_engine import Game, deal
from freecell_server.transport import connection
from tests.support.lines import board_of, winning_line
from tests.support.waiting import eventually
from tests.support.wire import Wire


async def test_watchers_everywhere_get_a_snapshot_and_then_every_action(server, servers, join):
    player = await join(server)
    game = await player.start(deal=1)
    await player.play(game, ["1a"])
    other_server = await servers()
    viewers = [
        await join(server),
        await join(other_server, "msgpack"),
        await join(other_server, token=player.token),
    ]
    for viewer, request in zip(viewers, ["watch", "watch", "resume"], strict=True):
        snapshot = (await viewer.ok(request, game=game["id"]))["game"]
        assert (snapshot["seq"], board_of(snapshot)) == (1, Game(deal(1), ["1a"]).board)

    actions = ["undo", "2a", "restart", *winning_line(deal(1))]
    ack = await player.play(game, actions)

    for viewer in viewers:
        events = [await viewer.event("played") for _ in actions]
        assert [(one["seq"], one["action"]) for one in events] == list(enumerate(actions, start=2))
        assert (events[-1]["status"], events[-1]["elapsed_ms"]) == ("won", ack["elapsed_ms"])
    assert player.events == []


async def test_a_crowd_larger_than_a_slice_gets_every_action_in_order(server, join, monkeypatch):
    monkeypatch.setattr("freecell_server.transport.outgoing._SLICE", 3)
    player = await join(server)
    game = await player.start(deal=1)
    crowd = [await join(server) for _ in range(10)]
    await asyncio.gather(*(watcher.ok("watch", game=game["id"]) for watcher in crowd))
    await player.play(game, ["1a", "undo"] * 5)
    for watcher in crowd:
        assert [(await watcher.event("played"))["seq"] for _ in range(10)] == list(range(1, 11))


async def test_a_watcher_catches_up_after_pubsub_is_cut(server, servers, join, redis):
    player, watcher = await join(server), await join(await servers())
    game = await player.start(deal=1)
    await watcher.ok("watch", game=game["id"])
    assert redis.client.client_kill_filter(_type="pubsub") == 2
    await player.play(game, ["1a", "2b"])
    assert [(await watcher.event("played"))["action"] for _ in range(2)] == ["1a", "2b"]


async def test_a_game_leaves_memory_and_pubsub_with_its_last_subscriber(server, join, redis):
    player, watcher = await join(server), await join(server)
    game = await player.start(deal=1)
    await watcher.ok("watch", game=game["id"])
    await watcher.ok("unwatch", game=game["id"])
    await player.play(game, ["1a"])
    await watcher.ok("ping")
    assert not [frame for frame in watcher.frames if frame["type"] == "played"]
    assert redis.client.pubsub_shardchannels(f"*{game['id']}")
    await player.close()
    await eventually(lambda: not redis.client.pubsub_shardchannels(f"*{game['id']}"))


async def congest(server, player):
    """A watcher that has stopped reading, the server's end of it, and the game that filled it."""
    sock = socket.socket()
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    sock.connect(("127.0.0.1", int(server.url.rpartition(":")[2])))
    watcher = await Wire.open(server.url, sock=sock)
    await watcher.hello()
    game = await player.start(deal=1)
    await watcher.ok("watch", game=game["id"])
    watcher.socket.transport.pause_reading()
    while not (congested := [one for one in server.gateway.connections if one.congested]):
        await player.play(game, ["1a", "undo"] * 50)
    await player.play(game, ["1a", "undo", "2a"])
    return watcher, congested[0], game


async def test_a_watcher_who_fell_behind_gets_a_fresh_snapshot(server, join):
    player = await join(server)
    watcher, _, game = await congest(server, player)
    watcher.socket.transport.resume_reading()

    snapshot = (await watcher.event("game"))["game"]
    assert (snapshot["seq"], snapshot["board"]["cells"][0]) == (game["seq"], "9C")
    seen = [event["seq"] for event in watcher.events]
    assert seen == list(range(1, len(seen) + 1))
    await player.play(game, ["undo"])
    await watcher.event("played", lambda event: event["seq"] == game["seq"])
    await watcher.close()


async def test_a_stalled_watcher_is_dropped_while_the_player_goes_on(server, join, monkeypatch):
    player = await join(server)
    watcher, stalled, game = await congest(server, player)
    monkeypatch.setattr(connection, "STALLED_SECONDS", 0)
    await server.gateway.check_connections()
    await eventually(lambda: stalled not in server.gateway.connections)
    await player.play(game, ["undo"])
    watcher.socket.transport.abort()
