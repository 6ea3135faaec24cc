import asyncio
import hashlib
from dataclasses import replace

from freecell_server.accounts import hello as handlers
from freecell_server.players import directory
from freecell_server.store.keys.players import IDLE_GUEST_LIFETIME_MS, SECOND_PASS_MS
from freecell_server.store.keys.tags import DAY_MS
from tests.support.players import jobs_done, stored_text, traces, win_deal
from tests.support.waiting import eventually
from tests.support.wire import Wire


async def hello_answer(server, **fields):
    wire = await Wire.open(server.url)
    reply = await wire.ask("hello", **fields)
    await wire.close()
    return reply.get("code", reply["type"])


async def leave(server, *wires):
    for wire in wires:
        await wire.close()
    await eventually(lambda: not server.gateway.connections)


async def test_a_token_brings_a_guest_back_and_is_stored_only_as_a_hash(
    server, servers, join, redis
):
    guest = await join(server)
    again = await join(await servers(), token=guest.token, name="Ignored")
    assert (again.id, again.name) == (guest.id, guest.name)
    stored = stored_text(redis)
    digest = hashlib.sha256(guest.token.encode()).hexdigest()
    assert guest.token.partition(".")[2] not in stored
    assert digest in stored
    for token in ("", guest.id, guest.token + "x", f"{guest.id}.{digest}", "{a}.b"):
        assert await hello_answer(server, token=token) == "unauthorized"


async def test_of_many_who_want_one_name_one_gets_it(server, redis):
    names = ["Ann", "ANN", "ann", "Ａnn", " Ann "]
    answers = await asyncio.gather(*(hello_answer(server, name=name) for name in names))
    assert sorted(answers) == ["conflict"] * 4 + ["welcome"]
    assert len(redis.client.keys("*:player:*")) == 1
    assert await hello_answer(server, name="A\u200bnn") == "bad_request"


async def test_a_guest_whose_drawn_name_is_taken_gets_the_next(server, join, monkeypatch):
    monkeypatch.setattr(directory, "guest_names", lambda: iter(["Fox1", "Fox22"]))
    first, second = await join(server), await join(server)
    assert (first.name, second.name) == ("Fox1", "Fox22")
    assert (await server.arena.players.named("fox22")).id == second.id


async def test_new_guests_are_limited_by_address_and_old_ones_still_come_in(
    servers, join, monkeypatch
):
    monkeypatch.setattr(handlers, "NEW_GUESTS", replace(handlers.NEW_GUESTS, count=2))
    one, other = await servers(rate_limits=True), await servers(rate_limits=True)
    first, _ = await join(one), await join(other)
    assert await hello_answer(one) == "rate_limited"
    assert await hello_answer(one, token=first.token) == "welcome"


async def test_a_rename_frees_the_old_name_and_reaches_other_connections(server, servers, join):
    bo, cy = await join(server, name="Bo"), await join(server, name="Cy")
    elsewhere = await join(await servers(), token=bo.token)
    assert await bo.refused("account.rename", name="CY") == "conflict"
    for name in ("BO", "a:b/c"):
        assert (await bo.ok("account.rename", name=name))["player"]["name"] == name
        await jobs_done(server)
        assert await cy.refused("account.rename", name=name) == "conflict"
    await elsewhere.event("account", lambda event: event["player"]["name"] == "a:b/c")
    assert (await elsewhere.start(deal=1))["name"] == "a:b/c"
    await cy.ok("account.rename", name="Bo")


async def test_an_idle_guest_with_a_club_is_kept(server, join, clock):
    organiser = await join(server)
    await organiser.ok("club.create", name="Oak")
    await leave(server, organiser)
    clock.advance(IDLE_GUEST_LIFETIME_MS + DAY_MS)
    await jobs_done(server)
    assert await server.arena.players.get(organiser.id)


async def test_only_an_idle_guest_with_no_result_expires(server, join, ann, clock, redis):
    idle, returning, winner = [await join(server, name=name) for name in ("Idle", "Back", "Won")]
    await idle.start(deal=1)
    await win_deal(server, winner)
    await leave(server, ann, idle, returning, winner)
    clock.advance(IDLE_GUEST_LIFETIME_MS - DAY_MS)
    await jobs_done(server)
    assert await server.arena.players.get(idle.id)
    assert await hello_answer(server, token=returning.token) == "welcome"

    for wait_ms in (DAY_MS, SECOND_PASS_MS):
        clock.advance(wait_ms)
        await jobs_done(server)
    everyone = [wire.id for wire in (ann, idle, returning, winner)]
    assert list(await server.arena.players.get_many(everyone)) == [
        one for one in everyone if one != idle.id
    ]
    assert await traces(redis, idle.id) == []
    assert await hello_answer(server, name="Idle") == "welcome"

    clock.advance(IDLE_GUEST_LIFETIME_MS)
    await jobs_done(server)
    assert set(await server.arena.players.get_many(everyone)) == {ann.id, winner.id}
