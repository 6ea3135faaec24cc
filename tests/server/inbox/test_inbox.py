"""The inbox, apart from what each feature posts to it."""

import pytest

from freecell_protocol.inbox import MOST_ITEMS
from freecell_server.accounts.erasing import delete_player
from freecell_server.accounts.moderation import sign_in_link
from freecell_server.hooks import InboxCheck
from freecell_server.inbox.posting import post, recheck, withdraw
from freecell_server.store.keys import inbox as keys
from freecell_words import Text
from tests.support.players import stored_text
from tests.support.waiting import eventually

NEWS = Text("test.news", {})


@pytest.fixture
async def ann(server, join):
    return await join(server, name="Ann")


async def subjects(wire):
    return [item["subject"] for item in (await wire.ok("inbox"))["items"]]


async def test_an_item_comes_once_stays_read_on_every_device_and_goes(server, servers, join, ann):
    phone = await join(await servers(), token=ann.token)
    assert (await phone.ok("inbox.watch"))["items"] == []
    await post(server.arena, ann.id, "news", "a", NEWS, "/a")
    [item] = (await phone.event("inbox", lambda inbox: inbox["items"]))["items"]
    assert (item["kind"], item["link"], item["read"]) == ("news", "/a", False)

    await ann.ok("inbox.read", items=[item["id"]])
    await phone.event("inbox", lambda inbox: inbox["items"][0]["read"])
    await post(server.arena, ann.id, "news", "a", NEWS, "/a")
    assert (await ann.ok("inbox"))["items"] == [item | {"read": True}]

    await withdraw(server.arena, ann.id, "news", "a")
    await phone.event("inbox", lambda inbox: not inbox["items"])


async def test_an_item_goes_at_its_time_or_when_its_check_fails(server, ann):
    standing = {"a"}

    async def holds(player, item):
        return item.subject in standing

    server.arena.hooks.inbox_checks["checked"] = InboxCheck(holds)
    await post(server.arena, ann.id, "checked", "a", NEWS, "/")
    await post(server.arena, ann.id, "news", "b", NEWS, "/", until_ms=server.clock.now() + 60_000)
    assert len((await ann.ok("inbox.watch"))["items"]) == 2
    server.clock.advance(60_000)
    assert await subjects(ann) == ["a"]
    standing.clear()
    await recheck(server.arena, ann.id)
    await ann.event("inbox", lambda inbox: not inbox["items"])


async def test_a_flood_pushes_out_only_its_own_kind_and_a_repeat_brings_nothing_back(server, ann):
    await post(server.arena, ann.id, "ruling", "rare", NEWS, "/", at_ms=1)
    for number in [*range(MOST_ITEMS + 5), 0]:
        await post(server.arena, ann.id, "news", str(number), NEWS, "/", at_ms=10 + number)
    assert await subjects(ann) == [*map(str, range(MOST_ITEMS + 4, 5, -1)), "rare"]


async def test_an_item_about_a_player_stores_no_name_and_honours_blocks(server, redis, join, ann):
    bob = await server.arena.players.get((await join(server, name="Bob")).id)
    text = Text("test.news", {"name": "As Posted"})
    await post(server.arena, ann.id, "news", "a", text, "/", about=bob)
    assert "As Posted" not in stored_text(redis)
    [item] = (await ann.ok("inbox.watch"))["items"]
    assert item["message_text"]["args"] == {"name": "Bob"}

    await ann.ok("friends.block", name="Bob")
    await ann.event("inbox", lambda inbox: not inbox["items"])
    await post(server.arena, ann.id, "news", "b", text, "/", about=bob)
    await ann.ok("friends.unblock", name="Bob")
    assert await subjects(ann) == []


async def test_the_inbox_follows_a_merge_a_download_and_a_deletion(server, redis, join, ann):
    arena, guest = server.arena, await join(server)
    await post(arena, guest.id, "news", "a", NEWS, "/a")
    await guest.ok("link.use", code=(await sign_in_link(arena, ann.id)).code)
    await eventually(lambda: not redis.client.exists(keys.inbox(guest.id)))
    assert await subjects(ann) == ["a"]
    [exported] = await arena.hooks.exports["inbox"](await arena.players.get(ann.id))
    assert exported["link"] == "/a"
    await delete_player(arena, ann.id)
    await eventually(lambda: not redis.client.exists(keys.inbox(ann.id)))
