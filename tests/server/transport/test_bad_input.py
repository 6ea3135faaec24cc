import asyncio
import json
from urllib.parse import quote

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets import InvalidStatus

from freecell_protocol.catalogue import REQUESTS
from freecell_protocol.encodings import MAX_REQUEST_BYTES
from freecell_server.transport import limits
from tests.support.waiting import eventually
from tests.support.wire import Wire


@pytest.mark.parametrize(
    ("encoding", "data"),
    [
        ("json", "{"),
        ("json", "[1]"),
        ("json", "[" * 30_000),
        ("json", '{"type": "ping"}'),
        ("json", '{"type": "ping", "id": "1"}'),
        ("json", '{"type": "ping", "id": true}'),
        ("json", '{"type": "hello", "id": 1.5, "name": "\\ud800"}'),
        ("json", b'{"type": "ping", "id": 1}'),
        ("msgpack", '{"type": "ping", "id": 1}'),
        ("msgpack", b"\xc1"),
        ("msgpack", b"\x91" * 30_000),
        ("msgpack", b"\xdd\xff\xff\xff\xff"),
        ("msgpack", msgpack.packb({1: 2})),
        ("msgpack", msgpack.packb({"type": "ping", "id": 1}) + b"\x00"),
    ],
    ids=lambda value: repr(value)[:30],
)
async def test_a_frame_that_is_no_request_gets_an_error(server, join, encoding, data):
    wire = await join(server, encoding)
    await wire.socket.send(data)
    assert (await wire.event("error"))["code"] == "bad_request"
    await wire.ok("ping")


async def test_wrong_fields_are_named_and_change_nothing(server, join):
    wire = await join(server)
    game = (await wire.start(deal=1))["id"]
    for kind, fields, named in [
        ("dance", {}, "dance"),
        ("start", {"deal": 0}, "deal"),
        ("start", {"deal": 2**33}, "deal"),
        ("start", {"deal": "1"}, "deal"),
        ("start", {"deal": 1, "daily": True}, "daily"),
        ("start", {"daily": 1}, "daily"),
        ("start", {"variant": "spider"}, "spider"),
        ("move", {"game": game, "seq": 1, "move": "1A"}, "move"),
        ("move", {"game": game, "seq": 1, "move": "1a\n"}, "move"),
        ("move", {"game": game, "seq": 1.0, "move": "1a"}, "seq"),
        ("move", {"game": game, "seq": 1, "move": "1a", "elapsed_ms": 1}, "elapsed_ms"),
        ("daily", {"day": "2026-02-30"}, "day"),
    ]:
        refusal = await wire.ask(kind, **fields)
        assert (refusal["code"], named in refusal["message"]) == ("bad_request", True), refusal
    assert (await wire.ok("resume", game=game))["game"]["seq"] == 0


async def test_hello_comes_first_and_requests_may_follow_it_at_once(server):
    wire = await Wire.open(server.url)
    assert await wire.refused("start") == "unauthorized"
    assert await wire.refused("move", game="x", seq=1, move="1a") == "unauthorized"
    assert await wire.refused("hello", token="unknown") == "unauthorized"
    await wire.send("hello")
    assert (await wire.start(deal=1))["deal"] == 1
    await wire.close()


async def test_a_request_may_come_in_fragments(server, join):
    wire = await join(server)
    await wire.socket.send(['{"type": "pi', 'ng", ', '"id": 99}'])
    assert (await wire.event("pong"))["id"] == 99


async def test_a_frame_over_the_limit_closes_the_connection(server, join):
    wire = await join(server)
    await wire.socket.send("x" * (20 * MAX_REQUEST_BYTES))
    await wire.socket.wait_closed()
    assert wire.socket.close_code == 1009


async def test_a_flood_is_refused_and_then_cut_off(servers, join):
    server = await servers(rate_limits=True)
    flooder, bystander = await join(server), await join(server)
    burst = [await flooder.send("ping") for _ in range(2 * limits.REQUEST_BURST)]
    replies = await asyncio.gather(*burst)
    assert {reply["type"] for reply in replies[: limits.REQUEST_BURST - 1]} == {"pong"}
    refusal = next(reply for reply in replies if reply["type"] == "error")
    assert (refusal["code"], refusal["retry_ms"]) == ("rate_limited", 1000)

    frame = json.dumps({"type": "ping", "id": 0}).encode()
    for _ in range(2 * limits.FLOOD_REFUSALS):
        flooder.socket.protocol.send_text(frame)
    flooder.socket.send_data()
    await flooder.socket.wait_closed()
    assert flooder.socket.close_code == 1008
    await bystander.start(deal=1)


async def test_more_requests_than_the_backlog_holds_are_all_answered_in_order(server, join):
    wire = await join(server)
    replies = [await wire.send("daily") for _ in range(1500)]
    await asyncio.gather(*replies)
    assert [frame["id"] for frame in wire.frames] == list(range(1, 1502))


async def test_a_classroom_gets_in_and_one_address_has_its_limit(servers, join, monkeypatch):
    server = await servers(rate_limits=True)
    pupils = await asyncio.gather(*(join(server) for _ in range(60)))
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 60)
    with pytest.raises(InvalidStatus, match="429"):
        await Wire.open(server.url)
    await pupils[0].close()
    await eventually(lambda: len(server.gateway.connections) == 59)
    await join(server)


async def test_only_our_own_pages_and_programs_may_connect(servers):
    server = await servers(public_url="https://cards.example")
    for origin in (None, server.url, "https://cards.example"):
        await (await Wire.open(server.url, origin=origin)).close()
    for origin in ("https://other.example", "http://cards.example", "null", "http://["):
        with pytest.raises(InvalidStatus, match="403"):
            await Wire.open(server.url, origin=origin)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats() | st.text(max_size=20),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)


def drawn(strategy, count):
    examples = []

    @settings(max_examples=count, derandomize=True, database=None, deadline=None)
    @given(strategy)
    def collect(example):
        examples.append(example)

    collect()
    return examples


async def test_fuzzed_requests_each_get_one_reply_and_no_fault(server, join):
    def request(name):
        fields = dict.fromkeys(REQUESTS[name].model_fields.keys() - {"type"}, VALUES)
        return st.tuples(
            st.just(name), st.fixed_dictionaries({}, optional=dict(sorted(fields.items())))
        )

    for name, fields in drawn(st.sampled_from(sorted(REQUESTS)).flatmap(request), 300):
        wire = await join(server, "msgpack")
        assert (await wire.ask(name, **fields)).get("code") != "unavailable", (name, fields)
        await wire.close()


async def test_fuzzed_paths_get_an_answer_and_no_fault(server):
    patterns = [*server.arena.routes.api, *server.arena.previews, "/static/{file}", "/{page}"]
    texts = st.text(max_size=12).map(quote) | st.sampled_from(["..", "%", "%00", "%ff", "-1", "1"])
    names = st.sampled_from(["variant", "day", "deal", "board", "limit", "game"])
    for pattern, part, name, value in drawn(
        st.tuples(st.sampled_from(patterns), texts, names, texts), 200
    ):
        path = "/".join(part if "{" in piece else piece for piece in pattern.split("/"))
        assert (await server.get(f"{path}?{name}={value}")).status < 500, path
