"""What is posted to a club's chat, and when."""

import pytest

from freecell_server.accounts.erasing import delete_player
from freecell_server.runtime.calendar import add_days
from freecell_server.store.keys import webhooks as keys
from tests.support.clubs import found, go_to
from tests.support.players import jobs_done
from tests.support.results import finish, restand

#: The last week of a season.
MONDAY, SUNDAY = "2099-03-30", "2099-04-05"
WAITS = "A result waits for a moderator, so this may still change"


@pytest.fixture
async def server(chat, servers):
    server = await servers(webhook_hosts=chat.origin)
    go_to(server, SUNDAY)
    return server


@pytest.fixture
async def club(chat, ann, cat):
    club_id = (await found(ann, cat))["id"]
    await ann.ok("club.set_webhook", club=club_id, url=chat.slack, site="https://a.example")
    return club_id


@pytest.mark.parametrize(("ruling", "champion"), [("counted", "Cat"), ("removed", "Ann")])
async def test_a_held_win_is_said_to_wait_and_its_ruling_is_posted(
    server, chat, club, ann, cat, ruling, champion
):
    await finish(server, ann.id, 200, day=SUNDAY)
    win = await finish(server, cat.id, 100, day=SUNDAY)
    await restand(server, win, "held")
    go_to(server, add_days(SUNDAY, 1))
    await chat.received(3)
    for post in chat.posts:
        assert WAITS in post.lines
        assert "champion" not in post.lines[0]

    await restand(server, win, ruling)
    await chat.received(6)
    day, week, season = (post.lines for post in chat.posts[3:])
    assert day[0] == "Correction: Office: FreeCell daily, 5 April 2099"
    assert day[1].startswith(f"🥇 {champion}")
    title = f"Correction: 🏆 Office: {champion} is champion of the FreeCell"
    assert (week[0], season[0]) == (
        f"{title} week of 30 March 2099",
        f"{title} season from 5 January 2099",
    )
    assert WAITS not in day + week + season

    await restand(server, win, ruling)
    await jobs_done(server)
    await chat.received(6)


async def test_a_champion_whose_win_is_removed_later_is_corrected(server, chat, club, ann, cat):
    await ann.ok("club.configure", club=club, posts=["week"])
    await finish(server, ann.id, 200, day=SUNDAY)
    win = await finish(server, cat.id, 100, day=SUNDAY)
    go_to(server, add_days(SUNDAY, 1))
    assert "Cat is champion" in (await chat.received(1)).lines[0]
    await restand(server, win, "removed")
    assert (await chat.received(2)).lines[0].startswith("Correction: 🏆 Office: Ann is champion")


async def test_a_day_is_corrected_again_when_its_winner_is_restored(server, chat, club, ann, cat):
    await ann.ok("club.configure", club=club, posts=["day"])
    await finish(server, ann.id, 200, day=SUNDAY)
    win = await finish(server, cat.id, 100, day=SUNDAY)
    go_to(server, add_days(SUNDAY, 1))
    await chat.received(1)
    for count, state, winner in ((2, "removed", "Ann"), (3, "counted", "Cat")):
        await restand(server, win, state)
        assert (await chat.received(count)).lines[1].startswith(f"🥇 {winner}")


@pytest.mark.parametrize("state", ["counted", "held"])
async def test_a_deleted_winner_is_corrected_and_forgotten(
    server, redis, chat, club, ann, cat, state
):
    await ann.ok("club.configure", club=club, posts=["day", "week"])
    await finish(server, ann.id, 200, day=SUNDAY)
    await restand(server, await finish(server, cat.id, 100, day=SUNDAY), state)
    go_to(server, add_days(SUNDAY, 1))
    await chat.received(2)
    await delete_player(server.arena, cat.id)
    await chat.received(4 if state == "held" else 3)
    corrected = "Correction: 🏆 Office: Ann is champion of the FreeCell week of 30 March 2099"
    assert corrected in [one.lines[0] for one in chat.posts]
    assert cat.id not in str(redis.client.hgetall(keys.webhook(club)))


async def test_the_morning_post_comes_once_at_its_hour_in_the_clubs_language(
    server, chat, club, ann
):
    await ann.ok("club.configure", club=club, posts=["morning"], morning_hour=6)
    monday = go_to(server, add_days(SUNDAY, 1), hour=5.9)
    await finish(server, ann.id, day=monday)
    await jobs_done(server)
    await chat.received(0)
    go_to(server, monday, hour=6.2)
    post = await chat.received(1)
    title, grade, *standings = post.lines
    assert (title, grade) == ("Office: today's FreeCell daily is ready", "Grade 1 of 5")
    assert standings == ["The week so far:", "🥇 Ann · 100 points"]
    assert "<https://a.example/daily>" in str(post.body)

    await ann.ok("club.configure", club=club, language="de")
    await jobs_done(server)
    await ann.ok("club.configure", club=club, posts=["day"])
    go_to(server, add_days(monday, 1))
    assert "6. April 2099" in (await chat.received(2)).lines[0]
