import json
import re

import pytest
from pydantic import ValidationError

from freecell_protocol.clubs import DayEntry
from freecell_server.access.clubs import Details
from freecell_server.runtime.calendar import add_days
from freecell_server.settings import Settings
from freecell_server.social.clubs.wording import day_text
from freecell_server.social.webhooks import rules, storage
from freecell_server.social.webhooks.services import body_for, is_allowed
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS
from tests.support.chat import SECRET
from tests.support.clubs import found, go_to, go_to_next_monday
from tests.support.players import jobs_done, traces
from tests.support.results import finish
from tests.support.servers import local_server
from tests.support.tournaments import anytime, finished, play
from tests.support.waiting import eventually


@pytest.fixture
async def server(chat, servers):
    server = await servers(webhook_hosts=chat.origin)
    go_to_next_monday(server)
    return server


@pytest.fixture
async def club(chat, ann, cat):
    club_id = (await found(ann, cat))["id"]
    await ann.ok("club.set_webhook", club=club_id, url=f" {chat.slack}\n", site="https://a.example")
    return club_id


async def state(wire, club, request="club.webhook"):
    return (await wire.ok(request, club=club))["webhook"]


async def reported(wire, club, words):
    async def is_told():
        return words in ((await state(wire, club))["problem"] or "")

    await eventually(is_told, f"the organiser is told {words!r}")


async def play_a_day(server, wire):
    day = server.arena.today()
    await finish(server, wire.id, 125, day=day)
    await jobs_done(server)
    go_to(server, add_days(day, 1))


async def test_only_organisers_handle_it_and_nobody_reads_the_address(redis, chat, club, ann, cat):
    for request in ("club.webhook", "club.test_webhook", "club.remove_webhook"):
        assert await cat.refused(request, club=club) == "forbidden"
    assert await cat.refused("club.set_webhook", club=club, url=chat.slack) == "forbidden"
    assert await ann.refused("club.set_webhook", club=club, url=chat.origin) == "bad_request"

    tested = await state(ann, club, "club.test_webhook")
    assert (tested["service"], tested["problem"]) == ("slack", None)
    post = await chat.received(1)
    assert post.lines[0] == "Office: this is a test"
    assert post.body["blocks"][1]["text"]["text"] == f"<https://a.example/club/{club}>"
    seen = [tested, await ann.ok("club", club=club), await ann.ok("account.export")]
    assert SECRET not in json.dumps(seen)

    await ann.ok("club.set_webhook", club=club, url=chat.discord)
    assert (await state(ann, club, "club.test_webhook"))["service"] == "discord"
    assert (await chat.received(2)).path.endswith("?thread_id=3&wait=true")
    await ann.ok("club.close", club=club)
    assert await traces(redis, SECRET) == []


async def test_it_waits_as_it_is_told_and_backs_off(server, clock, chat, club, ann):
    async def wait_ms():
        await jobs_done(server)
        return (await storage.find(server.arena, club)).ready_ms - clock.now()

    chat.answers += [(429, {"Retry-After": 600}), (503, {})]
    await play_a_day(server, ann)
    await reported(ann, club, "pause")
    assert 9 * MINUTE_MS < await wait_ms() <= 10 * MINUTE_MS
    assert await ann.refused("club.test_webhook", club=club) == "rate_limited"
    clock.advance(10 * MINUTE_MS)
    await reported(ann, club, "HTTP 503")
    assert MINUTE_MS < await wait_ms() <= 2 * MINUTE_MS

    chat.answers += [(200, {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 90.5})]
    clock.advance(2 * MINUTE_MS)
    post = await chat.received(3)
    assert post.lines[1:] == ["🥇 Ann · 2:05 · 100 points", "1 of 2 members played"]
    day = add_days(server.arena.today(), -1)
    assert post.body["blocks"][1]["text"]["text"] == f"<https://a.example/club/{club}?day={day}>"
    assert await wait_ms() > MINUTE_MS
    assert (await state(ann, club))["problem"] is None

    chat.close()
    await play_a_day(server, ann)
    await reported(ann, club, "could not be reached")
    await jobs_done(server)
    assert len((await storage.find(server.arena, club)).outbox) == 1


async def test_a_day_that_nobody_played_and_a_week_that_nobody_won_are_not_posted(
    server, chat, club, ann
):
    await finish(server, ann.id, day=server.arena.today(), won=False)
    go_to_next_monday(server)
    await jobs_done(server)
    assert (await storage.find(server.arena, club)).outbox == ()
    assert [post.lines[1:] for post in chat.posts] == [["1 of 2 members played"]]


@pytest.mark.parametrize("status", [307, 404])
async def test_a_redirect_or_a_refusal_stops_it(server, chat, club, ann, status):
    chat.answers.append((status, {"Location": chat.discord}))
    await play_a_day(server, ann)
    await reported(ann, club, f"HTTP {status}")
    assert (await state(ann, club))["stopped"]
    assert await ann.refused("club.test_webhook", club=club) == "conflict"
    await play_a_day(server, ann)
    await jobs_done(server)
    assert len(chat.posts) == 1

    await ann.ok("club.set_webhook", club=club, url=chat.slack)
    await play_a_day(server, ann)
    assert ", Wed " in (await chat.received(2)).lines[0]


async def test_a_post_that_may_have_arrived_is_not_repeated(redis, clock, chat, join):
    chat.answers += ["hang up", (504, {}), "stall"]
    async with local_server(redis.url, clock, webhook_hosts=chat.origin) as server:
        go_to_next_monday(server)
        ann = await join(server)
        club = (await found(ann))["id"]
        await ann.ok("club.set_webhook", club=club, url=chat.slack)
        await play_a_day(server, ann)
        await reported(ann, club, "did not answer")
        await play_a_day(server, ann)
        await chat.received(2)
        await play_a_day(server, ann)
        assert ", Wed " in (await chat.received(3)).lines[0]
    clock.advance(HOUR_MS)
    async with local_server(redis.url, clock, webhook_hosts="none") as server:
        ann = await join(server, token=ann.token)
        await reported(ann, club, rules.UNCONFIRMED)
        await play_a_day(server, ann)
        await reported(ann, club, "no longer posts to that host")
    assert len(chat.posts) == 3


async def test_a_podium_is_posted_once(server, clock, chat, club, ann, cat):
    told = []

    async def note(tournament):
        told.append(tournament)

    server.arena.hooks.tournament_finished.append(note)
    id_ = await anytime(clock, ann, cat, club=club, name="Cup")
    await cat.win(await play(cat, id_))
    clock.advance(HOUR_MS)
    await finished(cat)
    assert (await chat.received(1)).lines == ["🏆 Cup is over", "🥇 Cat · 100 points"]
    await jobs_done(server)
    for listener in server.arena.hooks.tournament_finished:
        await listener(told[0])
    await jobs_done(server)
    assert len(chat.posts) == 1


def test_only_whole_webhook_addresses_on_listed_hosts_are_taken():
    assert Settings().webhook_hosts == ("https://hooks.slack.com", "https://discord.com")
    with pytest.raises(ValidationError, match="give hosts"):
        Settings(webhook_hosts="chat.example/hooks")
    listed = Settings(webhook_hosts="Chat.example, other.example:8443").webhook_hosts
    assert is_allowed("https://chat.example/services/T/B/x", listed)
    assert is_allowed("https://other.example:8443/api/v10/webhooks/1/a-b_c", listed)
    for url in (
        "http://chat.example/services/T/B/x",
        "https://chat.example:8443/services/T/B/x",
        "https://chat.example.else.example/services/T/B/x",
        "https://chat.example@else.example/services/T/B/x",
        "https://chat.example/services/../admin",
        "https://chat.example/api/users/1",
        "https://chat.example/services/T/B/x\n",
    ):
        assert not is_allowed(url, listed), url


def test_a_name_mentions_nobody_and_is_no_markup():
    names = ["<!channel> <@U1> & @here", "**a** _b_ `c` ||d|| ~e~ \\", "[x](https://a.example) :x:"]
    slack, discord = (body_for(service, names, None) for service in ("slack", "discord"))
    (block,) = slack["blocks"]
    assert block["text"]["type"] == "plain_text"
    assert not any((block["text"]["emoji"], slack["mrkdwn"], slack["unfurl_links"]))
    assert not re.search(r"[<>]|@\w|& ", block["text"]["text"] + slack["text"])
    assert discord["allowed_mentions"] == {"parse": []}
    unescaped = re.sub(r"\\.", "", discord["content"])
    assert re.findall(r"[^\w\s\u200b]+|_", unescaped) == ["**", "**"]  # the heading's own


@pytest.mark.parametrize("name", ["@" * 40, "!" * 40, "&" * 40, "🂡" * 40])
def test_the_longest_post_is_within_both_limits(name):
    row = {"name": name, "bot": True, "points": 100, "elapsed_ms": 25 * HOUR_MS, "moves": 1}
    entries = [DayEntry(player="p", game="g", rank=rank, **row) for rank in range(1, 501)]
    club = Details(name=name, variant="seahaven", code="", created_ms=0)
    lines = day_text(club, "2027-09-29", entries).splitlines()
    content = body_for("discord", lines, "x" * 140)["content"]
    assert len(content.encode("utf-16-le")) // 2 <= 2000
    assert len(body_for("slack", lines, None)["blocks"][0]["text"]["text"]) <= 3000
