import asyncio
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from freecell_protocol.errors import Unauthorized
from freecell_server.accounts import credentials, passwords, signing_in
from freecell_server.players.directory import MOST_TOKENS
from freecell_server.store.keys.players import LINK_LIFETIME_MS
from freecell_server.store.keys.tags import HOUR_MS
from tests.support.players import PASSWORD, closed, jobs_done, stored_text
from tests.support.waiting import eventually
from tests.support.wire import Wire


async def is_valid(server, token):
    try:
        return bool(await server.arena.players.authenticate(token))
    except Unauthorized:
        return False


async def test_a_password_is_hashed_at_the_full_cost(server, join, redis, real_hasher, monkeypatch):
    monkeypatch.setattr(passwords, "_HASHER", real_hasher)
    await (await join(server)).ok("account.claim", password=PASSWORD)
    assert "$argon2id$v=19$m=19456,t=2,p=1$" in stored_text(redis)


async def test_a_claimed_name_signs_in_before_hello_and_no_secret_is_stored(server, ann, redis):
    link = await ann.ok("link.create")
    wire = await Wire.open(server.url)
    for name, password in (("Ann", "wrong horse"), ("Nobody", PASSWORD), ("", "")):
        assert await wire.refused("account.sign_in", name=name, password=password) == "unauthorized"
    token = (await wire.ok("account.sign_in", name="aNN", password=PASSWORD))["token"]
    assert (await wire.hello(token=token))["player"]["id"] == ann.id
    account = await wire.ok("account")
    assert (account["claimed"], account["devices"]) == (True, 2)
    await wire.close()
    stored = stored_text(redis)
    assert "$argon2id$" in stored
    for secret in (PASSWORD, token, link["code"], ann.recovery_code.replace("-", "")):
        assert secret.lower()[-12:] not in stored.lower()


async def test_a_password_is_set_once_and_must_not_be_trivial(server, join):
    guest, other = await join(server, name="Bartholomew"), await join(server)
    assert await other.refused("account.sign_in", name=guest.name, password="") == "unauthorized"
    assert await guest.refused("account.recovery", password="") == "forbidden"
    for password in ("1234567", "bartholomew"):
        assert await guest.refused("account.claim", password=password) == "bad_request"
    await guest.ok("account.claim", password="crème brûlée")
    assert await guest.refused("account.claim", password=PASSWORD) == "conflict"
    await other.ok("account.sign_in", name=guest.name, password="cre\u0300me bru\u0302le\u0301e")


async def test_guesses_are_limited_for_an_address_and_for_a_name(servers, ann, monkeypatch):
    for name, count in (("TRIES_BY_NAME_AND_ADDRESS", 2), ("TRIES_BY_NAME", 4)):
        monkeypatch.setattr(signing_in, name, replace(getattr(signing_in, name), count=count))
    server = await servers(rate_limits=True, trusted_proxies="127.0.0.1")

    async def tries(address, *guesses):
        wire = await Wire.open(server.url, additional_headers={"X-Forwarded-For": address})
        replies = [await wire.ask("account.sign_in", name="ann", password=each) for each in guesses]
        await wire.close()
        return [reply.get("code", "ok") for reply in replies]

    stopped = ["unauthorized"] * 2 + ["rate_limited"] * 3
    assert await tries("192.0.2.1", "a", "b", "c", "d", PASSWORD) == stopped
    assert await tries("192.0.2.2", PASSWORD) == ["ok"]
    assert await tries("192.0.2.3", "a", "b") == ["unauthorized", "rate_limited"]


async def test_hashing_is_off_the_loop_and_busy_spends_no_allowance(servers, join, monkeypatch):
    go, threads = threading.Event(), []

    def slow_hash(password):
        threads.append(threading.current_thread())
        go.wait(30)
        return "hashed"

    monkeypatch.setattr(passwords, "_HASHER", SimpleNamespace(hash=slow_hash))
    monkeypatch.setattr(credentials, "CLAIMS", replace(credentials.CLAIMS, count=4))
    server = await servers(rate_limits=True)
    monkeypatch.setattr(server.arena.hashing, "_share", 3)
    *early, late = [await join(server) for _ in range(4)]
    queued = [await wire.send("account.claim", password=PASSWORD) for wire in early]
    await eventually(lambda: len(threads) == 2 and server.arena.hashing._waiting)
    for _ in range(3):
        assert await late.refused("account.claim", password=PASSWORD) == "rate_limited"
    assert len(threads) == 2
    go.set()
    assert all("recovery_code" in reply for reply in await asyncio.gather(*queued))
    await late.ok("account.claim", password=PASSWORD)


async def test_a_new_password_signs_the_other_devices_out(server, servers, join, ann, sign_in):
    phone = await sign_in(await join(server), on=await servers())
    link = await phone.ok("link.create")
    change = {"new_password": "battery staple"}
    assert await ann.refused("account.password", password="wrong", **change) == "unauthorized"
    await ann.ok("account.password", password=PASSWORD, **change)
    await closed(phone)
    assert (await ann.ok("account"))["devices"] == 1
    guest = await join(server)
    assert await guest.refused("link.use", code=link["code"]) == "not_found"
    assert await guest.refused("account.sign_in", name="Ann", password=PASSWORD) == "unauthorized"
    await guest.ok("account.sign_in", name="Ann", password="battery staple")


async def test_a_recovery_code_works_once_and_ends_all_other_tokens(server, join, ann):
    code = (await ann.ok("account.recovery", password=PASSWORD))["recovery_code"]
    guest, fields = await join(server), {"name": "Ann", "new_password": "battery staple"}
    for wrong in (ann.recovery_code, "", "é"):
        assert (
            await guest.refused("account.recover", recovery_code=wrong, **fields) == "unauthorized"
        )
    as_typed = code.lower().replace("-", " ").replace("0", "O").replace("1", "l")
    signed_in = await guest.ok("account.recover", recovery_code=as_typed, **fields)
    await closed(ann)
    assert await is_valid(server, signed_in["token"])
    guest = await join(server)
    assert await guest.refused("account.recover", recovery_code=code, **fields) == "unauthorized"
    await guest.ok("account.recover", recovery_code=signed_in["recovery_code"], **fields)


@pytest.mark.parametrize(
    ("devices", "left"), [("this", [False, True]), ("others", [True, False]), ("all", [False] * 2)]
)
async def test_signing_out(server, servers, join, ann, sign_in, devices, left):
    phone = await sign_in(await join(server), on=await servers())
    await ann.ok("account.sign_out", devices=devices)
    for wire, stays in zip((ann, phone), left, strict=True):
        assert await is_valid(server, wire.token) == stays
        await (wire.ok("account") if stays else closed(wire))


async def test_a_sign_out_whose_news_was_lost_still_closes_the_connection(ann, redis):
    await ann.event("account")  # or the news of her claim could be what closes it
    redis.client.delete(*redis.client.keys("*:tokens:*"))
    assert await ann.refused("link.create") == "unauthorized"
    redis.client.client_kill_filter(_type="pubsub")
    await closed(ann)


async def test_a_link_works_once_and_for_a_while(server, join, clock):
    owner, *others = [await join(server) for _ in range(3)]
    replaced, code = [(await owner.ok("link.create"))["code"] for _ in range(2)]
    for wrong in (replaced, owner.token, owner.id, ""):
        assert await others[0].refused("link.use", code=wrong) == "not_found"
    assert (await others[0].ok("link", code=code))["player"]["name"] == owner.name
    replies = await asyncio.gather(*(other.ask("link.use", code=code) for other in others))
    assert [reply["player"]["id"] for reply in replies if "token" in reply] == [owner.id]

    code = (await owner.ok("link.create"))["code"]
    clock.advance(LINK_LIFETIME_MS)
    assert await owner.refused("link.use", code=code) == "not_found"


async def test_one_device_too_many_signs_out_the_one_longest_away(server, join, clock):
    owner, tokens = await join(server), []
    for _ in range(MOST_TOKENS):
        clock.advance(HOUR_MS + 1)
        code = (await owner.ok("link.create"))["code"]
        tokens.append((await owner.ok("link.use", code=code))["token"])
    await jobs_done(server)
    valid = [await is_valid(server, token) for token in (owner.token, *tokens)]
    assert valid == [True, False] + [True] * (MOST_TOKENS - 1)


async def test_wrong_guesses_behind_an_undeclared_proxy_shut_out_no_known_device(
    servers, join, monkeypatch
):
    monkeypatch.setattr(
        signing_in, "TRIES_BY_ADDRESS", replace(signing_in.TRIES_BY_ADDRESS, count=12)
    )
    server, phone = await servers(rate_limits=True), "the phone's own secret"
    laptop = await join(server, name="Ann")
    code = (await laptop.ok("account.claim", password=PASSWORD))["recovery_code"]
    await (await join(server)).ok("account.sign_in", name="Ann", password=PASSWORD, device=phone)
    guesser = await join(server)
    for _ in range(15):
        reply = await guesser.ask(
            "account.sign_in", name="Ann", password="a guess", device="x" * 16
        )
    assert (reply["code"], reply["reason"]) == ("rate_limited", "sign_in.too_many_tries")

    await (await join(server)).ok("account.sign_in", name="Ann", password=PASSWORD, device=phone)
    await laptop.ok("account.password", password=PASSWORD, new_password="another password")
    await (await join(server)).ok("link.use", code=(await laptop.ok("link.create"))["code"])
    await (await join(server)).ok(
        "account.recover", name="Ann", recovery_code=code, new_password=PASSWORD
    )
    for _ in range(10):
        reply = await guesser.ask("account.sign_in", name="Ann", password="a guess", device=phone)
    assert reply["code"] == "rate_limited"


async def test_a_proxy_that_nobody_declared_is_logged_once(server):
    with capture_logs() as logged:
        await server.get("/api/site")
        for _ in range(2):
            await server.get("/api/site", {"X-Forwarded-For": "203.0.113.1"})
    (warning,) = [one for one in logged if one["event"] == "proxy_not_declared"]
    assert "FREECELL_TRUSTED_PROXIES" in warning["advice"]
