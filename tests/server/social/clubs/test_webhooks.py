import json
import re
from datetime import datetime

import pytest
from pydantic import ValidationError

from freecell_protocol.clubs import DayEntry
from freecell_server.access.clubs import Details
from freecell_server.migrations.format_3.webhooks import migrate
from freecell_server.runtime.calendar import add_days
from freecell_server.runtime.problems import noted_problems
from freecell_server.settings import Settings
from freecell_server.social.clubs.wording import day_lines
from freecell_server.social.outbox import outboxes, rules
from freecell_server.social.webhooks.services import body_for, is_allowed, service_of
from freecell_server.store.keys import webhooks as keys
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS
from tests.support.chat import SECRET
from tests.support.clubs import found, go_to, go_to_next_monday
from tests.support.players import jobs_done, traces
from tests.support.results import finish, restand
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


def day_of(post):
    return datetime.strptime(post.lines[0].rpartition(", ")[2], "%d %B %Y").date().isoformat()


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
        return (await outboxes.find(server.arena, club)).ready_ms - clock.now()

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
    assert len((await outboxes.find(server.arena, club)).posts) == 1
    for _ in range(2):
        assert await noted_problems(server.arena.store, clock.now()) == {}
        clock.advance(await wait_ms())
        await jobs_done(server)
    assert "posts" in await noted_problems(server.arena.store, clock.now())


async def test_a_day_that_nobody_played_and_a_week_that_nobody_won_are_not_posted(
    server, chat, club, ann
):
    await finish(server, ann.id, day=server.arena.today(), won=False)
    go_to_next_monday(server)
    await jobs_done(server)
    assert (await outboxes.find(server.arena, club)).posts == ()
    assert [post.lines[1:] for post in chat.posts] == [["1 of 2 members played"]]


@pytest.mark.parametrize("status", [307, 401, 403, 404, 410])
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
    assert day_of(await chat.received(2)) == add_days(server.arena.today(), -1)


@pytest.mark.parametrize(("status", "sent"), [(408, 2), (413, 1), (422, 1)])
async def test_no_other_status_stops_it(server, clock, chat, club, ann, status, sent):
    chat.answers.append((status, {}))
    await play_a_day(server, ann)
    await reported(ann, club, f"HTTP {status}")
    told = await state(ann, club)
    assert (told["stopped"], told["problem_text"]["args"]) == (False, {"status": str(status)})
    clock.advance(2 * MINUTE_MS)
    await jobs_done(server)
    assert len(chat.posts) == sent


async def test_a_forum_channels_refusal_is_explained(chat, club, ann):
    await ann.ok("club.set_webhook", club=club, url=chat.discord.partition("?")[0])
    chat.answers.append((400, {}, '{"message": "Needs a thread", "code": 220001}'))
    assert "?thread_id=" in (await state(ann, club, "club.test_webhook"))["problem"]


async def test_teams_gets_a_card_and_any_other_chat_plain_text(chat, club, ann):
    path = "/workflows/0a1b/triggers/manual/paths/invoke?api-version=1&sp=%2Ftriggers&sig=x-_"
    await ann.ok("club.set_webhook", club=club, url=chat.origin + path, site="https://a.example")
    chat.answers.append((202, {}))
    told, post = await state(ann, club, "club.test_webhook"), await chat.received(1)
    assert (told["service"], told["problem"], post.path) == ("teams", None, path)
    [attachment] = post.body["attachments"]
    assert attachment["contentType"] == "application/vnd.microsoft.card.adaptive"
    assert attachment["content"]["body"][0]["inlines"][0]["text"] == "Office: this is a test"
    assert attachment["content"]["actions"][0]["url"] == f"https://a.example/club/{club}"

    await ann.ok("club.set_webhook", club=club, url=f"{chat.origin}/hooks/{SECRET}")
    assert (await state(ann, club, "club.test_webhook"))["service"] == "plain"
    body = (await chat.received(2)).body
    assert [*body] == ["text"]
    assert body["text"].startswith("Office: this is a test\n")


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
        assert day_of(await chat.received(3)) == add_days(server.arena.today(), -1)
    clock.advance(HOUR_MS)
    async with local_server(redis.url, clock, webhook_hosts="none") as server:
        ann = await join(server, token=ann.token)
        await reported(ann, club, str(rules.UNCONFIRMED()))
        await play_a_day(server, ann)
        await reported(ann, club, "no longer posts to that host")
    assert len(chat.posts) == 3


async def test_after_an_outage_only_the_last_week_is_posted(server, chat, club, ann):
    first = server.arena.today()
    go_to(server, add_days(first, 19))
    await jobs_done(server)
    days = [f"day:{add_days(first, number)}" for number in range(12, 19)]
    taken = (await outboxes.find(server.arena, club)).taken
    assert [*taken] == [*days[:2], f"week:{add_days(first, 7)}", *days[2:]]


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


async def test_a_podium_waits_for_the_ruling_on_a_held_win(server, clock, chat, club, ann, cat):
    id_ = await anytime(clock, ann, ann, cat, club=club, name="Cup", deals=1)
    for wire in (ann, cat):
        game = await play(wire, id_)
        await wire.win(game)
        await server.settled(game["id"])
    record = (await server.arena.games.get(game["id"])).record
    await restand(server, record, "held")
    clock.advance(HOUR_MS)
    await finished(cat)
    await jobs_done(server)
    assert not chat.posts
    await restand(server, record, "removed")
    assert (await chat.received(1)).lines == ["🏆 Cup is over", "🥇 Ann · 100 points"]


async def test_what_release_1_1_left_waiting_is_posted(server, redis, clock, chat, club, ann):
    await jobs_done(server)
    redis.client.delete(keys.webhook(club), keys.outbox(club))
    old = {"url": chat.slack, "site": None, "next_day": server.arena.today(), "podiums": ["t"]}
    old |= {"turn": None, "sending": None, "free_ms": 0, "retry_ms": clock.now() + HOUR_MS}
    old |= {"posted_ms": 5, "problem": "Slack has a fault (HTTP 503)", "stopped": False}
    old["outbox"] = [{"kind": "test", "subject": "", "lines": [], "tries": 1}]
    redis.client.set(keys.webhook(club), json.dumps(old))
    for _ in range(2):
        await migrate(server.arena)
    told = await state(ann, club)
    assert told["problem_text"] == {"key": "outbox.fault", "args": {"status": "503"}}
    assert (told["service"], told["posted_ms"]) == ("slack", 5)
    clock.advance(HOUR_MS)
    await chat.received(1)


def test_only_whole_webhook_addresses_on_listed_hosts_are_taken():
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
        "https://chat.example/services/%2e%2e/admin",
        "https://chat.example/services/T/B/x\n",
    ):
        assert not is_allowed(url, listed), url


def test_each_services_own_hosts_are_listed_for_its_webhooks_alone():
    listed, invoke = Settings().webhook_hosts, "workflows/0a/triggers/manual/paths/invoke?sig=x"
    addresses = {
        "https://hooks.slack.com/services/T/B/x": "slack",
        "https://discord.com/api/webhooks/1/x": "discord",
        "https://discordapp.com/api/webhooks/1/x": "discord",
        "https://ptb.discord.com/api/webhooks/1/x": "discord",
        "https://canary.discord.com/api/webhooks/1/x": "discord",
        f"https://prod-1.westus.logic.azure.com:443/{invoke}": "teams",
        f"https://a.b.environment.api.powerplatform.com:443/powerautomate/direct/{invoke}": "teams",
    }
    assert {url: service_of(url) for url in addresses if is_allowed(url, listed)} == addresses
    for url in (
        "https://discord.com/api/users/1",
        "https://notdiscord.com/api/webhooks/1/x",
        "https://a.logic.azure.com/other",
        f"https://logic.azure.com/{invoke}",
        "https://chat.example/hooks/x",
    ):
        assert not is_allowed(url, listed), url


def test_a_name_is_no_mention_link_or_markup_where_nothing_can_be_escaped():
    names = [
        "@all <users/all> <at>x</at>",
        "[x](https://a.example) www.1a ~town #tag",
        "{{TIME()}}",
    ]
    plain = body_for("plain", [*names, "4. Ann · 2:05"], "https://site.example/club/1")["text"]
    *text, row, link = plain.split("\n")
    assert (row, link) == ("4.\u00a0Ann · 2:05", "https://site.example/club/1")
    blocks = body_for("teams", names, None)["attachments"][0]["content"]["body"]
    assert [block["inlines"][0]["text"] for block in blocks] == text
    assert not re.search(r"[@<>\[\]{}~#.:]", "".join(text))


def test_a_name_mentions_nobody_and_is_no_markup():
    names = ["<!channel> <@U1> & @here", "**a** _b_ `c` ||d|| ~e~ \\", "[x](https://a.example) :x:"]
    slack, discord = (body_for(service, names, None) for service in ("slack", "discord"))
    (block,) = slack["blocks"]
    assert block["text"]["type"] == "plain_text"
    assert not any((block["text"]["emoji"], slack["mrkdwn"], slack["unfurl_links"]))
    assert not re.search(r"[<>]|@\w|& ", block["text"]["text"] + slack["text"])
    assert discord["allowed_mentions"] == {"parse": []}
    unescaped = re.sub(r"\\.", "", discord["content"])
    assert re.findall(r"[!-/:-@\[-`{-~]+", unescaped) == ["**", "**"]  # the heading's own


@pytest.mark.parametrize("name", ["@" * 40, "!" * 40, "&" * 40, "🂡" * 40])
def test_the_longest_post_is_within_both_limits(name):
    row = {"name": name, "bot": True, "points": 100, "elapsed_ms": 25 * HOUR_MS, "moves": 1}
    entries = [DayEntry(player="p", game="g", rank=rank, **row) for rank in range(1, 501)]
    club = Details(name=name, variant="seahaven", code="", created_ms=0)
    lines = [*map(str, day_lines(club, "2027-09-29", entries, held=True))]
    content = body_for("discord", lines, "x" * 140)["content"]
    assert len(content.encode("utf-16-le")) // 2 <= 2000
    assert len(body_for("slack", lines, None)["blocks"][0]["text"]["text"]) <= 3000
