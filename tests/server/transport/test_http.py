import asyncio
import http.client
import time
from contextlib import closing

import pytest
from websockets import InvalidStatus

from freecell_server import app
from freecell_server.transport.http import text_reply
from freecell_server.transport.http_connection import EXCHANGE_SECONDS
from tests.support.waiting import eventually
from tests.support.wire import Wire


async def test_head_has_the_headers_of_get_and_other_methods_are_refused(server):
    got, head = await server.get("/rules"), await server.get("/rules", method="HEAD")
    assert (head.status, head.body) == (200, b"")
    assert head.headers["Content-Length"] == str(len(got.body))
    assert (await server.get("/rules", method="DELETE")).status == 405


async def test_the_api_lists_its_routes_and_refuses_in_json(server):
    routes = (await server.get("/api/")).json["routes"]
    assert "/api/schema" in routes
    assert all(routes.values())
    for path, status, code in [
        ("/api/nothing", 404, "not_found"),
        ("/api/games/nothing", 404, "not_found"),
        ("/api/daily?variant=spider", 400, "bad_request"),
    ]:
        page = await server.get(path)
        assert (page.status, page.json["code"]) == (status, code)


async def test_draining_turns_health_off_and_sends_clients_elsewhere(server, join):
    wire = await join(server)
    assert (await server.get("/healthz")).status == 200
    await server.gateway.drain()
    await wire.socket.wait_closed()
    assert wire.socket.close_code == 1012
    assert (await server.get("/healthz")).status == 503
    with pytest.raises(InvalidStatus, match="503"):
        await Wire.open(server.url)


async def dial(server):
    return await asyncio.open_connection("127.0.0.1", server.arena.settings.port)


async def in_turn(server, *requests):
    """The responses to `(method, path, body, headers)`, which must all take one connection."""

    def ask():
        with closing(http.client.HTTPConnection("127.0.0.1", server.arena.settings.port)) as client:
            client.connect()
            client.auto_open = False
            for request in requests:
                client.request(*request)
                response = client.getresponse()
                response.body = response.read()
                yield response

    return await asyncio.to_thread(list, ask())


async def test_one_connection_serves_many_requests_and_a_body_gets_an_answer(server):
    answers = await in_turn(
        server,
        ("GET", "/rules"),
        ("POST", "/api/daily", b"x" * 1000),
        ("POST", "/", b"x" * 1_000_000),
        ("GET", "/ws"),
        ("GET", "/api/players/a%2Fgames"),
        ("GET", "/api/daily?variant="),
    )
    assert [answer.status for answer in answers] == [200, 405, 413, 426, 404, 200]
    assert answers[1].headers["Allow"] == "GET, HEAD"
    assert all(answer.headers["Date"] and not answer.headers["Server"] for answer in answers)


async def test_a_feature_takes_posts_from_our_own_pages_alone(servers, monkeypatch):
    async def remember(request):
        reply = text_reply(request.cookies.get("note", ""))
        reply.set_cookie("note", (await request.body()).decode())
        return reply

    class Notes:
        def install(self, arena):
            arena.routes.post["/note"] = remember

    monkeypatch.setattr(app, "FEATURES", (*app.FEATURES, Notes()))
    server = await servers()
    ours, theirs, endless = await in_turn(
        server,
        ("POST", "/note", b"new", {"Origin": server.url, "Cookie": "note=old"}),
        ("POST", "/note", b"new", {"Origin": "https://other.example"}),
        ("POST", "/note", iter([b"x" * 10_000] * 10)),
    )
    assert (ours.body, ours.headers["Set-Cookie"].split(";")[0]) == (b"old", "note=new")
    assert (theirs.status, endless.status) == (403, 413)


async def test_a_kept_connection_can_become_a_websocket(server):
    reader, writer = await dial(server)
    writer.write(b"GET /healthz HTTP/1.1\r\n\r\n")
    await reader.readuntil(b"ok\n")
    writer.write(
        b"GET /ws HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
        b"Sec-WebSocket-Protocol: freecell.v1.json\r\n\r\n"
    )
    assert b" 101 " in await reader.readline()
    assert (len(server.gateway.connections), len(server.gateway.http_connections)) == (1, 0)
    writer.close()


async def test_a_request_past_the_limits_is_answered_once_and_closed(server):
    start = b"GET / HTTP/1.1\r\n"
    for sent, status in [
        (b"nonsense\r\n\r\n", 400),
        (b"GET /" + b"x" * 9000, 414),
        (start + b"A: b\r\n" * 200, 431),
        (start + b"A: " + b"x" * 9000 + b"\r\n\r\n", 431),
        (start + b"A: " + b"x" * 65_520, 431),
        (b"GET /healthz HTTP/1.1\r\n\r\n" * 1000, 200),
    ]:
        reader, writer = await dial(server)
        writer.write(sent)
        answer = await reader.read()
        assert (int(answer.split()[1]), answer.count(b"HTTP/1.1")) == (status, 1)
        writer.close()


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HTTP/1.1\r\nA: ", b"POST / HTTP/1.1\r\nContent-Length: 99\r\n\r\n"]
)
async def test_a_client_that_sends_nothing_or_trickles_is_cut_off(server, sent):
    reader, writer = await dial(server)
    writer.write(sent)
    (connection,) = await eventually(lambda: server.gateway.http_connections)
    await eventually(lambda: not sent or connection.scope)
    deadline = time.monotonic() + EXCHANGE_SECONDS
    if sent:
        connection.data_received(b"x")
    connection.check_alive(deadline)
    await asyncio.wait_for(reader.read(), 10)
    assert not server.gateway.http_connections
    writer.close()
