"""No client can cost the server much, and a school behind one address is refused nothing."""

import asyncio
import json
import threading
import time
from collections import Counter

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode

from freecell_protocol import encodings
from freecell_protocol.encodings import JSON, MAX_REQUEST_VALUES, MSGPACK
from freecell_protocol.errors import BadRequest
from freecell_protocol.session import Ping, Pong
from freecell_server.accounts import erasing, moderation
from freecell_server.games import archive, tables
from freecell_server.games.checkpoints import UNDOS_KEPT
from freecell_server.games.timeline import Timeline
from freecell_server.runtime.slices import SLICE, slices
from freecell_server.runtime.thread_pools import ThreadPool
from freecell_server.runtime.time_shares import TimeShare, uncharged
from freecell_server.store.keys import games, shared
from freecell_server.transport import limits, session
from freecell_server.transport.session import Later
from tests.support.players import PASSWORD, board_rows, jobs_done, win_deal
from tests.support.waiting import eventually
from tests.support.wire import Wire

ZEROS = {"type": "start", "id": 1, "position": {"columns": [0] * 30_000}}
TEXTS = st.text('a"\\,:[{', max_size=6)
VALUES = st.recursive(
    st.none() | st.integers(-(2**40), 2**40) | TEXTS,
    lambda inner: (
        st.lists(inner, min_size=1, max_size=20) | st.dictionaries(TEXTS, inner, min_size=1)
    ),
    max_leaves=30,
)


def count(value):
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(count, value.values()))
    return 1 + sum(map(count, value)) if isinstance(value, list) else 1


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(VALUES)
def test_values_are_counted_without_reading_them(value):
    assert encodings._count_json(JSON.encode(value)) == count(value)
    assert encodings._count_msgpack(MSGPACK.encode(value)) == count(value)


@pytest.mark.parametrize("encoding", [JSON, MSGPACK], ids=lambda encoding: encoding.name)
def test_a_frame_is_limited_by_its_values_and_not_by_its_text(encoding):
    text = {"solution": '1a, "2b": [{\\' * 3000}
    assert encoding.decode_request(encoding.encode(text)) == text
    for items in ([0] * MAX_REQUEST_VALUES, [[[]] * 30] * 30, [""] * 20_000):
        with pytest.raises(BadRequest, match="at most 256"):
            encoding.decode_request(encoding.encode({"columns": items}))


@pytest.mark.parametrize(
    ("encoding", "data"),
    [
        ("json", json.dumps(ZEROS, separators=",:")),
        ("msgpack", msgpack.packb(ZEROS)),
        ("msgpack", b"\xdc\x50\x00" * 20_000),
    ],
    ids=["json", "msgpack", "claims"],
)
async def test_a_client_that_goes_on_sending_large_bad_frames_is_closed(servers, encoding, data):
    wire = await Wire.open((await servers(rate_limits=True)).url, encoding)
    await wire.socket.send(data)
    assert "at most 256" in (await wire.event("error"))["message"]
    await wire.ok("ping")
    protocol = wire.socket.protocol
    for _ in range(100):
        protocol.send_text(data.encode()) if encoding == "json" else protocol.send_binary(data)
    wire.socket.send_data()
    await asyncio.wait_for(wire.socket.wait_closed(), 30)
    assert wire.socket.close_code == 1008


@pytest.mark.parametrize("kind", ["pong", "fragment"])
async def test_a_flood_of_frames_that_are_no_messages_is_closed(servers, kind):
    wire = await Wire.open((await servers(rate_limits=True)).url)
    protocol = wire.socket.protocol
    protocol.send_text(b"", fin=False)
    for _ in range(2 * limits.FLOOD_REFUSALS):
        protocol.send_pong(b"") if kind == "pong" else protocol.send_continuation(b"", fin=False)
    wire.socket.send_data()
    await asyncio.wait_for(wire.socket.wait_closed(), 30)
    assert wire.socket.close_code == 1008


async def test_a_share_is_charged_for_work_and_not_for_waiting(monkeypatch):
    used = 0
    monkeypatch.setattr(time, "thread_time", lambda: used)
    address = TimeShare(0.5, 5)
    greedy, neighbour = TimeShare(0.1, 2, address), TimeShare(0.1, 2, address)

    async def work(seconds):
        nonlocal used
        used += seconds
        raise BadRequest("refused")

    async def wait():
        with uncharged():
            for_everyone = asyncio.gather(work(1000), return_exceptions=True)
        await for_everyone
        return "answer"

    async def must_wait(share):
        turn = asyncio.create_task(share.turn())
        await asyncio.sleep(0)
        return turn.cancel()

    assert await greedy.metered(wait()) == "answer"
    assert not await must_wait(greedy)
    for expected in ([True, False], [True, True]):
        with pytest.raises(BadRequest):
            await greedy.metered(work(4))
        assert [await must_wait(greedy), await must_wait(neighbour)] == expected


async def test_a_connection_over_its_share_waits_and_others_do_not(servers, join):
    server = await servers(rate_limits=True)
    greedy = await join(server)
    (share,) = [one.receiver._time_share for one in server.gateway.connections]
    share.charge(4)
    held = await greedy.send("daily")
    await eventually(lambda: share.waiters)
    await (await join(server)).ok("daily")
    assert not held.done()


async def test_slow_answers_and_the_requests_behind_them_are_bounded(server, join):
    go_on, begun = asyncio.Event(), []

    async def answer():
        await go_on.wait()
        return Pong(now_ms=0, store="")

    async def ping(session, request):
        begun.append(request)
        return Later(answer())

    server.arena.requests.on(Ping, ping)
    wire = await join(server)
    (connection,) = server.gateway.connections
    replies = [await wire.send("ping") for _ in range(2 * session.MOST_LATER)]
    replies += [await wire.send("import", solution="x" * 45_000) for _ in range(3)]
    await eventually(lambda: not connection._transport.is_reading())
    await eventually(lambda: len(begun) == session.MOST_LATER)
    go_on.set()
    kinds = Counter(one["type"] for one in await asyncio.gather(*replies))
    assert kinds == {"pong": 2 * session.MOST_LATER, "error": 3}


async def test_a_connection_follows_only_so_many_actions(server, join, monkeypatch):
    monkeypatch.setattr(tables, "MOST_ACTIONS_FOLLOWED", 250)
    player, watcher = await join(server), await join(server)
    games = [await player.start(deal=1) for _ in range(3)]
    for game in games:
        await player.play(game, ["1a", "undo"] * 50)
        await watcher.ok("watch", game=game["id"])
    assert (await watcher.event("unwatched"))["game"] == games[0]["id"]

    await player.play(games[2], ["1a", "undo"] * 50)
    await watcher.event("played", lambda event: event["seq"] == 200)
    await server.arena.tables.tend()
    assert (await watcher.event("unwatched"))["game"] == games[1]["id"]
    assert list(server.arena.tables._slots) == [games[2]["id"]]
    await player.play(games[0], ["1a"])


async def test_a_ban_puts_no_game_in_the_way_of_timed_jobs(server, join, redis):
    player, go_on, projected = await join(server), asyncio.Event(), []
    for deal in (1, 2, 3):
        await win_deal(server, player, deal=deal)

    async def stall(result):
        projected.append(result)
        await go_on.wait()

    server.arena.hooks.projections.append(stall)
    await moderation.ban(server.arena, player.id)
    await eventually(lambda: projected)
    assert not any("settle" in job for job in redis.client.zrange(shared.jobs(player.id[0]), 0, -1))
    go_on.set()
    await jobs_done(server)
    assert len(projected) == 3
    assert await board_rows(await join(server)) == []


async def test_a_school_behind_one_address_is_refused_nothing(servers, join):
    server = await servers(rate_limits=True)

    async def lesson():
        tab = await join(server)
        other_tab = await join(server, token=tab.token)
        await tab.ok("account.claim", password=PASSWORD)
        await other_tab.ok("account.sign_in", name=tab.name, password=PASSWORD)
        race = (await tab.ok("race.create", deal=1))["race"]["id"]
        await tab.ok("race.add_bot", race=race)
        await other_tab.ok("outlook", game=(await other_tab.start(deal=2))["id"], unrank=True)

    await asyncio.gather(*(lesson() for _ in range(200)))


async def test_many_frames_in_one_read_are_taken_in_turns_and_in_order(server, join):
    wire = await join(server)
    (connection,) = server.gateway.connections
    ids = range(1000, 1900)
    pings = (Frame(Opcode.TEXT, b'{"type":"ping","id":%d}' % id_) for id_ in ids)
    connection.data_received(b"".join(ping.serialize(mask=True) for ping in pings))
    assert connection.receiver._unanswered < 200
    await eventually(lambda: len(wire.events) == len(ids))
    assert [event["id"] for event in wire.events] == list(ids)
    await wire.ok("ping")


async def test_a_long_game_is_replayed_in_slices(server, join, monkeypatch):
    player, slices, extend = await join(server), [], Timeline.extend
    game = await player.start(deal=1)
    ack = await player.play(game, ["1a", "undo"] * 200)
    await player.ok("unwatch", game=game["id"])

    def counted(timeline, log):
        slices.append(log.count(","))
        extend(timeline, log)

    monkeypatch.setattr(Timeline, "extend", counted)
    described = (await server.get(f"/api/games/{game['id']}")).json
    resumed = (await player.ok("resume", game=game["id"]))["game"]
    await player.ok("outlook", game=game["id"], unrank=True)
    assert described["moves"] == resumed["moves"] == ack["moves"]
    assert 0 < max(slices) < 200


async def test_a_list_replays_only_what_is_new_in_a_long_game(server, join, monkeypatch):
    player, replayed, extend = await join(server), [], Timeline.extend
    game = await player.start(deal=1)
    await player.play(game, ["1a", *["ab", "ba"] * 100])

    def counted(timeline, log):
        replayed.append(log.count(","))
        extend(timeline, log)

    async def cost_of_listing():
        replayed.clear()
        (listed,) = (await player.ok("games.open"))["games"]
        described = (await server.get(f"/api/games/{game['id']}")).json
        live = (await player.ok("resume", game=game["id"]))["game"]
        assert (listed["moves"], described["board"]) == (live["moves"], live["board"])
        return sum(replayed)

    monkeypatch.setattr(Timeline, "extend", counted)
    assert await cost_of_listing() == 201
    assert await cost_of_listing() == 0
    await player.play(game, ["undo", "undo", "undo", "2c"])
    assert await cost_of_listing() == 4
    await player.play(game, ["undo"] * (UNDOS_KEPT + 2))
    assert await cost_of_listing() > 201
    await player.play(game, ["restart", "3d"])
    assert await cost_of_listing() == 2


async def test_writing_out_a_reply_is_charged_too(servers, join, monkeypatch):
    server, used = await servers(rate_limits=True), 0
    wire, to_frame = await join(server), session.to_frame
    (share,) = [one.receiver._time_share for one in server.gateway.connections]

    def costly(*arguments):
        nonlocal used
        used += 4
        return to_frame(*arguments)

    monkeypatch.setattr(time, "thread_time", lambda: used)
    monkeypatch.setattr(session, "to_frame", costly)
    await wire.ok("ping")
    await wire.send("ping")
    await eventually(lambda: share.waiters)


async def test_an_address_follows_only_so_many_actions(servers, join, monkeypatch):
    monkeypatch.setattr(tables, "MOST_ACTIONS_BY_ADDRESS", 200)
    server = await servers(rate_limits=True)
    pupil, hoarder, watcher = [await join(server) for _ in range(3)]
    short, long = await pupil.start(deal=1), await hoarder.start(deal=1)
    await pupil.play(short, ["1a", "undo"] * 20)
    await hoarder.play(long, ["1a", "undo"] * 70)
    for game in (short, long):
        await watcher.ok("watch", game=game["id"])
    await server.arena.tables.tend()
    assert (await watcher.event("unwatched"))["game"] == long["id"]
    assert list(server.arena.tables._slots) == [short["id"]]
    await hoarder.play(long, ["1a"])


async def test_an_address_has_only_so_many_http_connections(servers, join, monkeypatch):
    monkeypatch.setattr(limits, "HTTP_CONNECTIONS_PER_ADDRESS", 1)
    server = await servers(rate_limits=True)
    await join(server)  # a WebSocket has given its place back
    _, idle = await asyncio.open_connection("127.0.0.1", server.arena.settings.port)
    await eventually(lambda: server.gateway.http_connections)
    with pytest.raises(OSError):  # noqa: PT011
        await server.get("/healthz")
    idle.close()
    await eventually(lambda: not server.gateway.http_connections)
    assert (await server.get("/healthz")).status == 200


async def test_handshakes_are_limited_for_each_visitor_behind_a_proxy(servers, monkeypatch):
    monkeypatch.setattr(limits, "OPENINGS_PER_SECOND", 0)
    monkeypatch.setattr(limits, "OPENING_BURST", 2)
    server = await servers(rate_limits=True, trusted_proxies="127.0.0.1")

    async def visit(address):
        wire = await Wire.open(server.url, additional_headers={"X-Forwarded-For": address})
        await wire.close()

    for address in ("203.0.113.1", "203.0.113.1", "203.0.113.2"):
        await visit(address)
    await server.gateway.check_connections()
    with pytest.raises(InvalidStatus, match="429"):
        await visit("203.0.113.1")


async def test_a_long_history_is_erased_by_a_bulk_job(server, join, redis, monkeypatch):
    monkeypatch.setattr(archive, "_PAGE", 1)
    player, go_on, erase_games = await join(server), asyncio.Event(), erasing.erase_games
    won = [games.archive(await win_deal(server, player, deal=deal)) for deal in (1, 2, 3)]

    async def stalled(owner_id, cursor):
        await go_on.wait()
        return await erase_games(server.arena, owner_id, cursor)

    server.arena.jobs.on_bulk(erasing.ERASE_GAMES_JOB, stalled)
    await player.ok("account.delete")
    await eventually(lambda: redis.client.exists(shared.bulk_jobs(player.id[0])))
    assert redis.client.exists(*won) == 2
    assert (await server.get(f"/api/games/{won[-1].rpartition(':')[2]}")).status == 404
    go_on.set()
    await eventually(lambda: not redis.client.exists(*won, games.history(player.id)))


@pytest.mark.parametrize("table", ["get", "api"])
async def test_any_route_is_charged_with_the_tasks_that_it_starts(servers, monkeypatch, table):
    used = 0

    async def grandchild():
        nonlocal used
        used += 60

    async def child():
        await asyncio.gather(grandchild())

    async def route(request):
        server.arena.tasks.spawn(child())
        return {}

    server = await servers(rate_limits=True, trusted_proxies="127.0.0.1")
    path = "/api/new" if table == "api" else "/new"
    getattr(server.arena.routes, table)[path] = route
    server.gateway._router = server.arena.routes.router()
    monkeypatch.setattr(time, "thread_time", lambda: used)
    await server.get(path, {"X-Forwarded-For": "203.0.113.1"})
    await eventually(server.gateway._addresses["203.0.113.1"].time_share.is_spent)
    await server.get("/rules", {"X-Forwarded-For": "203.0.113.2"})
    assert not server.gateway._addresses["203.0.113.2"].time_share.is_spent()


async def test_many_requests_of_one_address_leave_room_between_them(monkeypatch):
    used, order, address = 0, [], TimeShare(0.5, 5)
    monkeypatch.setattr(time, "thread_time", lambda: used)

    async def costly():
        nonlocal used
        used += 0.05
        order.append("costly")

    async def request():
        await TimeShare(0.1, 2, address).metered(costly())

    async def bystander():
        for _ in range(4):  # the turns of the loop that a move takes
            await asyncio.sleep(0)
        order.append("bystander")

    await asyncio.gather(request(), request(), request(), bystander())
    assert order == ["costly", "bystander", "costly", "costly"]


async def test_moves_are_not_read_while_their_address_is_over_its_share(servers, join):
    server = await servers(rate_limits=True)
    wire = await join(server)
    game = await wire.start(deal=1)
    (connection,) = server.gateway.connections
    server.gateway._addresses["127.0.0.1"].time_share.charge(60)
    for seq, move in enumerate(["1a", *["ab", "ba"] * 20], start=1):
        await wire.send("move", game=game["id"], seq=seq, move=move)
    await eventually(lambda: not connection._transport.is_reading())
    connection.abort("shutdown")


async def test_work_in_a_thread_that_holds_the_gil_is_charged(monkeypatch):
    used, share = threading.local(), TimeShare(0.1, 2)
    monkeypatch.setattr(time, "thread_time", lambda: getattr(used, "seconds", 0))
    pool = ThreadPool("test", most_queued=1, share=1, holds_gil=True)
    await share.metered(pool.run(lambda: setattr(used, "seconds", 4)))
    pool.close()
    assert share.is_spent()


async def test_many_pieces_of_long_work_take_one_slice_a_turn():
    done, each_turn = [], []

    async def work():
        async for some in slices(range(3 * SLICE + 1)):
            done.append(some)

    working = asyncio.gather(*(work() for _ in range(5)))
    while not working.done():
        before = len(done)
        await asyncio.sleep(0)
        each_turn.append(len(done) - before)
    assert (each_turn[0], max(each_turn[1:]), len(done)) == (5, 1, 20)
