import json
from http.cookies import SimpleCookie

import pytest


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
    assert (secure.key, secure["secure"], secure["path"]) == ("__Host-freecell", True, "/")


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
    assert recalled.json == {"token": ann.token}
    assert "Access-Control-Allow-Origin" not in recalled.headers
    await ann.ok("account.claim", name="Ann", password="a long enough password")
    await ann.ok("account.sign_out")
    recalled = await post(server, "recall", server.url, cookie)
    assert recalled.json == {"token": None}
    assert "Max-Age=0" in recalled.headers["Set-Cookie"]
    assert (await post(server, "keep", server.url, token="a; Domain=b")).status == 400
