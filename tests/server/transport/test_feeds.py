"""What every feed does, shown on one that counts."""

import pytest

from freecell_protocol.errors import Forbidden
from freecell_protocol.friends import Audience
from freecell_server.store import StoreUnavailable
from freecell_server.store.keys.tags import key
from freecell_server.transport import outgoing
from freecell_server.transport.feeds import Feed, Subscriber
from tests.server.play.test_watching import congest
from tests.support.waiting import eventually

CHANNEL = key("0", "counter")


class Counter(Feed):
    pause_seconds = 0.01

    def __init__(self, arena):
        super().__init__(arena.feeds, CHANNEL)
        self.count = self.reads = 0
        self.failures = []
        self.forbidden = None

    async def read(self):
        self.reads += 1
        if self.failures:
            raise self.failures.pop()
        return self.count

    async def show(self, reading, subscriber):
        if subscriber.view == self.forbidden:
            raise Forbidden("Not this view")
        return Audience(game=subscriber.view, watchers=reading, reactions=[])


@pytest.fixture
def subscribe(server):
    async def subscribe(wire, view="all"):
        sessions = (connection.receiver for connection in server.gateway.connections)
        session = next(one for one in sessions if one.player.id == wire.id)
        feed = server.arena.feeds.open(Counter, server.arena)
        await feed.subscribe(Subscriber(feed, session, "counter", view))
        return feed

    return subscribe


async def test_changes_are_merged_read_once_and_encoded_once_a_view(
    server, join, subscribe, monkeypatch
):
    wires = [await join(server) for _ in range(4)]
    (feed,) = {await subscribe(wire, view) for wire, view in zip(wires, "aaab", strict=True)}
    encoded, encode = [], outgoing.wire_bytes
    monkeypatch.setattr(outgoing, "wire_bytes", lambda *args: encoded.append(1) or encode(*args))
    feed.reads = 0
    for feed.count in range(1, 101):
        feed.changed()
    assert [(await wire.event("audience"))["watchers"] for wire in wires] == [100] * 4
    assert (feed.reads, len(encoded)) == (1, 2)

    await server.arena.store.publish(CHANNEL, b"nothing new")
    await eventually(lambda: feed.reads == 2)
    assert len(encoded) == 2


async def test_a_congested_subscriber_skips_to_the_latest_snapshot(server, join, subscribe):
    player = await join(server)
    slow, _, _ = await congest(server, player)
    feed = await subscribe(slow)
    await subscribe(player)
    for feed.count in (1, 2, 3):
        feed.changed()
        await player.event("audience")
    slow.socket.transport.resume_reading()
    assert (await slow.event("audience"))["watchers"] == 3
    await slow.close()


async def test_a_failed_read_is_tried_again_and_a_refusal_ends_only_its_view(
    server, join, subscribe
):
    ann, bob = await join(server), await join(server)
    feed = await subscribe(ann, "a")
    await subscribe(bob, "b")
    feed.count, feed.failures, feed.forbidden = 1, [StoreUnavailable("away")], "b"
    feed.changed()
    await ann.event("audience")
    assert [one.view for one in feed.subscribers] == ["a"]
    with pytest.raises(Forbidden):
        await subscribe(bob, "b")
    assert [one.view for one in feed.subscribers] == ["a"]


async def test_a_change_during_the_first_read_is_not_lost(server, join, subscribe, monkeypatch):
    async def show_slowly(feed, reading, subscriber):
        if not reading:
            feed.count = 1
            feed.changed()
            await eventually(lambda: feed.reads > 1)
        return Audience(game="", watchers=reading, reactions=[])

    monkeypatch.setattr(Counter, "show", show_slowly)
    ann = await join(server)
    await subscribe(ann)
    assert (await ann.event("audience"))["watchers"] == 1
