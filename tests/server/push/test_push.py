"""Web push, to a stand-in for a push service."""

import pytest

from freecell_server.accounts.erasing import delete_player
from freecell_server.contests.tournaments.rules import FULL
from freecell_server.inbox.posting import post
from freecell_server.push import delivery, rules, storage
from freecell_server.social.outbox import rules as outbox_rules
from freecell_server.social.presence.storage import whereabouts_of
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS, MINUTE_MS
from freecell_words import Text
from tests.support.friends import befriend
from tests.support.players import PASSWORD, jobs_done, traces, win_deal
from tests.support.push import push_service
from tests.support.servers import forked_server
from tests.support.tournaments import duel
from tests.support.waiting import eventually


@pytest.fixture
async def service(monkeypatch):
    monkeypatch.setattr(delivery, "DELAY_MS", 0)
    monkeypatch.setattr(outbox_rules, "PAUSE_MS", 0)
    async with push_service() as started:
        yield started


@pytest.fixture
async def server(service, servers):
    return await servers(push_hosts=service.origin, site_name="Office")


@pytest.fixture
async def ann(server, service, join):
    wire = await join(server, name="Ann")
    wire.key = (await wire.ok("push"))["key"]
    await wire.ok("push.subscribe", **service.subscription)
    return wire


async def is_online(server, wire):
    return bool(await whereabouts_of(server.arena.store, [wire.id]))


async def go_away(server, wire):
    async def is_away():
        return not await is_online(server, wire)

    await wire.close()
    await eventually(is_away)


async def tell(server, wire, kind, *subjects):
    for subject in subjects:
        await post(server.arena, wire.id, kind, subject, Text("test.news", {}), f"/{subject}")
    await jobs_done(server)


async def test_a_duel_is_pushed_to_one_who_is_away_and_nothing_to_one_who_is_here(
    server, service, join, ann
):
    bob = await join(server, name="Bob")
    await eventually(lambda: is_online(server, ann))
    await befriend(bob, ann)
    await duel(bob, ann)
    await jobs_done(server)
    await go_away(server, ann)
    id_ = await duel(bob, ann)
    [push] = await service.received(1, ann.key)
    shown = ["Office", "Bob challenges you to a duel of 1 deal", f"/tournament/{id_}"]
    assert [push["title"], push["body"], push["link"]] == shown


async def test_five_a_day_besides_duels_and_only_the_chosen_kinds(server, service, clock, ann):
    assert (await ann.ok("push.choose", kinds=["duels", "medals"]))["kinds"] == ["duels", "medals"]
    await go_away(server, ann)
    await tell(server, ann, "title", "muted")
    await tell(server, ann, "medal", *"1234567")
    await tell(server, ann, "duel_result", "duel")
    clock.advance(DAY_MS)
    await tell(server, ann, "medal", "8")
    links = [push["link"] for push in await service.received(7, ann.key)]
    assert links == ["/1", "/2", "/3", "/4", "/5", "/duel", "/8"]


async def test_a_push_is_in_its_readers_language(server, service, ann):
    await ann.ok("push.subscribe", **service.subscription, language="de")
    await go_away(server, ann)
    await post(server.arena, ann.id, "medal", "a", FULL(limit=1000), "/")
    [push] = await service.received(1, ann.key)
    assert (push["lang"], "1.000" in push["body"]) == ("de", True)


async def test_only_a_listed_host_and_real_keys_are_taken(service, ann):
    good = service.subscription
    for wrong in (
        {"endpoint": "https://push.example/send/a"},
        {"endpoint": f"{service.origin}@push.example/send/a"},
        {"p256dh": good["p256dh"][:-8] + "AAAAAAAA"},
        {"auth": "AAAA"},
    ):
        assert await ann.refused("push.subscribe", **good | wrong) == "bad_request"


@pytest.mark.parametrize("ending", ["sign_out", "deletion", "unsubscribe", 404, 410])
async def test_what_ends_a_subscription(server, redis, service, ann, ending):
    if ending == "sign_out":
        await ann.ok("account.claim", password=PASSWORD)
        await ann.ok("account.sign_out")
    elif ending == "deletion":
        await delete_player(server.arena, ann.id)
    elif ending == "unsubscribe":
        await ann.ok("push.unsubscribe")
    else:
        service.answers.append(ending)
    await go_away(server, ann)
    await tell(server, ann, "medal", "1", "2")
    assert len(service.requests) == isinstance(ending, int)
    assert await traces(redis, service.subscription["auth"], f"outbox:{ann.id}") == []


async def test_a_reminder_comes_on_days_without_a_game_and_stops_after_a_week(
    server, service, clock, ann
):
    async def next_evening():
        clock.set((await storage.find(server.arena, ann.id)).reminder.due_ms)
        await jobs_done(server)

    clock.set(rules.next_hour_ms(9, "Asia/Tokyo", clock.now()))
    await ann.ok("push.choose", kinds=[])  # a win may earn a medal
    await ann.ok("push.remind", hour=19, zone="Asia/Tokyo")
    await win_deal(server, ann)
    await go_away(server, ann)
    await next_evening()
    assert (service.requests, clock.now() % DAY_MS // HOUR_MS) == ([], 10)
    for _ in range(8):
        await next_evening()
    assert {push["link"] for push in await service.received(7, ann.key)} == {"/daily"}
    assert (await storage.find(server.arena, ann.id)).reminder is None


async def test_across_a_kill_no_push_comes_twice_and_the_inbox_loses_nothing(
    redis, service, servers, clock, join
):
    service.answers.append("stall")
    async with forked_server("--redis-url", redis.url, FREECELL_PUSH_HOSTS=service.origin) as first:
        ann, bob = await join(first), await join(first)
        await befriend(ann, bob)
        key = (await ann.ok("push"))["key"]
        await ann.ok("push.subscribe", **service.subscription)
        await ann.close()
        links = [f"/tournament/{await duel(bob, ann)}" for _ in range(2)]
        await eventually(lambda: service.requests)
        await first.kill()
    clock.shift_ms = 0  # the first server went by the real time
    server = await servers(push_hosts=service.origin)
    clock.advance(MINUTE_MS)
    await jobs_done(server)
    assert [push["link"] for push in await service.received(2, key)] == links
    ann = await join(server, token=ann.token)
    assert [item["link"] for item in (await ann.ok("inbox"))["items"]] == links[::-1]
