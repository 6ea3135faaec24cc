import asyncio
import json

import pytest
from websockets.asyncio.server import serve

import freecell_sdk
from freecell_protocol.errors import ERRORS
from freecell_protocol.games import Played, Resume, Start
from freecell_sdk import (
    ArenaError,
    BadRequest,
    NotFound,
    Stream,
    Unauthorized,
    Unavailable,
    Unreachable,
    connect,
)
from freecell_sdk.addresses import server_address
from freecell_sdk.backoff import Backoff
from tests.support.redis_servers import free_port
from tests.support.slow_link import slow_link
from tests.support.waiting import eventually


@pytest.mark.parametrize("encoding", ["msgpack", "json"])
async def test_a_token_brings_the_same_player_back(server, clients, encoding):
    first = await clients(server, name="Ann", encoding=encoding)
    again = await clients(server, token=first.token, encoding=encoding)
    assert again.player == first.player
    assert again.player.name == "Ann"
    server.clock.advance(3_600_000)
    assert await again.ping() <= again.now_ms <= server.clock.now() + 1000


async def test_a_refusal_is_the_exception_of_its_code(server, clients):
    client = await clients(server)
    with pytest.raises(NotFound):
        await client.request(Resume(game="nothing"))
    with pytest.raises(Unauthorized):
        await connect(server.url, "no such token")
    assert all(getattr(freecell_sdk, kind.__name__) is kind for kind in ERRORS.values())


async def test_an_oversized_request_is_refused_before_it_costs_the_connection(server, clients):
    client = await clients(server)
    with pytest.raises(BadRequest, match="at most"):
        await client.request(Resume.model_construct(game="x" * 70_000))
    assert client.online


async def test_no_server_is_one_plain_error():
    url = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(Unreachable, match=f"^No server answers at {url}$"):
        await connect(url)


async def test_a_proxy_in_the_environment_is_not_used_for_loopback(server, clients, monkeypatch):
    for name in ("ws_proxy", "http_proxy", "https_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    assert (await clients(server)).online


async def test_it_fails_over_to_another_address(servers, link):
    dead, other = f"http://127.0.0.1:{free_port()}", await servers()
    async with connect([dead, link.url, other.url]) as client:
        player, statuses = client.player, []
        client.on_status(statuses.append)
        assert client.url == link.url
        link.cut()
        await eventually(lambda: statuses == [False, True])
        assert (client.url, client.player) == (other.url, player)


async def test_a_server_that_falls_silent_is_left(server):
    async with (
        slow_link(server.url) as link,
        connect([link.url, server.url], heartbeat=0.5) as client,
    ):
        link.delay = 60
        await eventually(lambda: client.online and client.url == server.url)


async def test_only_a_request_marked_for_retry_is_sent_again(link, clients):
    client = await clients(link)
    link.delay = 0.05
    plain = asyncio.create_task(client.request(Start(deal=1, key="plain")))
    started = asyncio.create_task(client.start(2))
    await asyncio.sleep(0)
    link.cut()
    link.mend()
    with pytest.raises(Unavailable):
        await plain
    game = await started
    assert [one.id for one in await client.open_games() if one.deal == 2] == [game.id]


async def test_patience_runs_out(link, clients):
    client = await clients(link, patience=0.1)
    link.cut()
    await eventually(lambda: not client.online)
    with pytest.raises(Unreachable):
        await client.ping()


async def test_a_token_that_is_gone_ends_the_client_and_its_streams(link, clients):
    client = await clients(link)
    events = client.events(Played)
    client._hello = client._hello.model_copy(update={"token": "signed out"})
    link.cut()
    link.mend()
    with pytest.raises(Unauthorized):
        await anext(events)
    with pytest.raises(Unauthorized):
        await client.ping()


async def test_what_a_later_release_sends_is_tolerated():
    async def later_release(socket):
        hello = json.loads(await socket.recv())
        player = {"id": "p", "name": "Ann", "bot": False, "avatar": 3}
        welcome = {"player": player, "token": "t", "now_ms": 0, "features": [], "motto": "hi"}
        welcome |= {"public_url": None, "announcement": None, "moderator": False, "store": "s"}
        welcome |= {"owner": False, "banned": False, "ban_reason": "", "language": None}
        await socket.send(json.dumps({"type": "confetti"}))
        await socket.send(json.dumps({"type": "welcome", "id": hello["id"], **welcome}))
        asked = json.loads(await socket.recv())
        refusal = {"type": "error", "id": asked["id"], "code": "closed", "message": "Holiday"}
        refusal |= {"reason": "closed.holiday", "args": {}, "retry_ms": None}
        await socket.send(json.dumps(refusal))
        await socket.wait_closed()

    async with serve(later_release, "127.0.0.1", 0, subprotocols=["freecell.v1.json"]) as mock:
        port = mock.sockets[0].getsockname()[1]
        async with connect(f"127.0.0.1:{port}", encoding="json") as client:
            with pytest.raises(ArenaError, match="Holiday") as refused:
                await client.ping()
    assert (client.player.name, refused.value.code) == ("Ann", "closed")


async def test_a_stream_that_is_not_read_keeps_only_the_latest():
    with Stream(buffer=3) as stream:
        for number in range(10):
            stream.put(number)
    assert [number async for number in stream] == [7, 8, 9]
    assert stream.missed == 7


def test_pauses_grow_to_a_bound_and_differ_between_clients():
    first, second = (
        [backoff.next_pause() for _ in range(20)] for backoff in (Backoff(), Backoff())
    )
    assert first != second
    assert first[0] <= 0.1
    assert all(1 < pause <= 5 for pause in first[10:])
    assert Backoff().next_pause(Unavailable("", retry_ms=700)) > 0.7


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("localhost:8000", "http://localhost:8000"),
        ("HTTPS://Example.org:443/race/abc?x=1", "https://example.org"),
        ("ws://[::1]:81/ws", "http://[::1]:81"),
    ],
)
def test_an_address_has_one_spelling(url, address):
    assert server_address(url) == address


@pytest.mark.parametrize("url", ["", "ftp://host", "http://host:port", "http://", "a b", "a..b"])
def test_what_is_no_address_is_refused(url):
    with pytest.raises(ValueError, match="not a server's address"):
        server_address(url)
