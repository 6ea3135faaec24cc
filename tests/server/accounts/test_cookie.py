import json
from http.cookies import SimpleCookie

import pytest

from tests.support.redis_servers import redis_server
from tests.support.servers import local_server


async def post(server, verb, origin, cookie="", **fields):
    headers = {"Cookie": cookie} | ({"Origin": origin} if origin else {})
    return await server.get(f"/identity/{verb}", headers, "POST", json.dumps(fields).encode())


async def keep(server, origin, token):
    reply = await post(server, "keep", origin, token=token)
    (morsel,) = SimpleCookie(reply.headers["Set-Cookie"]).values()
    return morsel


async def test_the_cookie_is_out_of_scripts_reach_and_secure_only_over_https(servers, join):
    server = await servers(public_url="https://cards.example")
    token = (await join(server)).token
    plain, secure = [
        await keep(server, one, token) for one in (server.url, "https://cards.example")
    ]
    assert (plain["httponly"], plain["samesite"], plain["secure"]) == (True, "strict", "")
    assert secure.key == f"__Host-freecell-{server.arena.store_id}"
    assert (secure["secure"], secure["path"]) == (True, "/")


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null", None])
async def test_no_other_site_reads_or_sets_it(server, join, origin):
    token = (await join(server)).token
    cookie = f"{(await keep(server, server.url, token)).key}={token}"
    for verb in ("recall", "keep"):
        reply = await post(server, verb, origin, cookie, token=token)
        assert (reply.status, reply.headers["Set-Cookie"]) == (403, None)
        assert token not in reply.text


async def test_it_ends_with_its_token_and_holds_nothing_else(server, join):
    ann = await join(server)
    cookie = f"{(await keep(server, server.url, ann.token)).key}={ann.token}"
    recalled = await post(server, "recall", server.url, cookie)
    assert recalled.json == {
        "store": server.arena.store_id,
        "token": ann.token,
        "earlier_token": None,
    }
    assert "Access-Control-Allow-Origin" not in recalled.headers
    await ann.ok("account.claim", name="Ann", password="a long enough password")
    await ann.ok("account.sign_out")
    recalled = await post(server, "recall", server.url, cookie)
    assert recalled.json["token"] is None
    assert (await keep(server, server.url, None))["max-age"] == "0"
    assert (await post(server, "keep", server.url, token="a; Domain=b")).status == 400


async def test_a_start_on_other_data_costs_no_browser_its_cookie(servers, join):
    origin = "https://cards.example"
    right = await servers(public_url=origin)
    ann, bob = await join(right), await join(right)
    own = (await keep(right, origin, ann.token)).key
    cookies = f"{own}={ann.token}; __Host-freecell={bob.token}"  # the second is release 1.1's

    with redis_server() as empty:
        async with local_server(empty.url, public_url=origin) as wrong:
            recalled = await post(wrong, "recall", origin, cookies)
            assert (recalled.json["token"], recalled.json["earlier_token"]) == (None, None)
            assert recalled.headers["Set-Cookie"] is None
            assert (await post(wrong, "keep", origin, cookies, token=ann.token)).status == 401
            kept = await post(wrong, "keep", origin, cookies, token=(await join(wrong)).token)
            (cookie,) = kept.headers.get_all("Set-Cookie")
            assert cookie.partition("=")[0] not in (own, "__Host-freecell")

    recalled = (await post(right, "recall", origin, cookies)).json
    assert (recalled["token"], recalled["earlier_token"]) == (ann.token, bob.token)
    adopted = await post(right, "keep", origin, cookies, token=bob.token)
    assert adopted.headers.get_all("Set-Cookie")[1].startswith('__Host-freecell=""')
