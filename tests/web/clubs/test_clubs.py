"""Clubs in real browsers."""

import re

from playwright.async_api import expect

from freecell_server.fair_play import rulings
from freecell_server.runtime.calendar import add_days
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, settled, stored_token
from tests.support.chat import chat_service
from tests.support.clients import link
from tests.support.clubs import found, go_to, go_to_next_monday, score
from tests.support.contest_pages import win
from tests.support.players import PASSWORD
from tests.support.results import finish, restand
from tests.support.table import press
from tests.support.waiting import eventually

__all__ = ["link"]


def week_rows(page):
    return page.get_by_role("table", name="The week’s table").locator("tbody tr")


def heading(page, name):
    return page.get_by_role("heading", name=name)


async def test_a_club_is_made_joined_played_and_shows_one_table(server, servers, visitors, join):
    options = {"reduced_motion": "reduce", "permissions": ["clipboard-read", "clipboard-write"]}
    anns = await visitors.open(server.url + "/club", **options)
    ann = await join(server, token=await stored_token(anns))
    await finish(server, ann.id, 3600, day=server.arena.today())
    await anns.get_by_label("Club name").fill("<i>Office</i>")
    await press(anns, "Make the club")
    await expect(anns.get_by_role("img", name="The link as a QR code")).to_be_visible()
    address = await anns.get_by_label("Link", exact=True).input_value()

    elsewhere = address.replace(server.url, (await servers()).url)
    phone = await visitors.open(elsewhere, size=PHONE)
    await expect(phone.get_by_text("Members can watch and challenge you")).to_be_visible()
    await press(phone, "Join the club")
    await expect(heading(anns, "Yet to play · 1")).to_be_visible()

    await phone.get_by_role("link", name="Play today’s deal").click()
    await press(phone, "Start")
    await expect(anns.get_by_role("link", name=re.compile("^Watch: "))).to_be_visible()
    await win(phone, await join(server, token=await stored_token(phone)))
    await phone.go_back()

    for page in (anns, phone):
        await expect(week_rows(page).locator("b")).to_have_text(["100", re.compile(r"^5\d$")])
    assert await week_rows(anns).all_text_contents() == await week_rows(phone).all_text_contents()

    await press(anns, "Share the week")
    await expect(anns.get_by_text("Copied, ready to paste")).to_be_visible()
    shared = await anns.evaluate("navigator.clipboard.readText()")
    assert re.search(r"🥇 .* 100 points\n.*\n.*/club/\w+\?table=time&week=[\d-]+$", shared)
    await anns.get_by_role("link", name="More leaderboards for this club").click()
    await expect(anns.get_by_label("Players").locator(":checked")).to_have_text("<i>Office</i>")
    await expect(anns.get_by_role("table", name="Leaderboard").locator("tbody tr")).to_have_count(2)


async def test_past_weeks_racing_together_and_organising(server, visitors, join):
    monday = go_to_next_monday(server)
    ann, bob, cat = [await join(server, name=name) for name in ("Ann", "Bob", "Cat")]
    club = await found(ann, bob, cat)
    go_to(server, add_days(monday, 7))
    for index in range(6):
        await finish(server, bob.id, day=add_days(monday, index), won=index > 0)

    async def visit(wire, **options):
        page = await visitors.open(
            f"{server.url}/club/{club['id']}", stored={"token": wire.token}, **options
        )
        await settled(page)
        return page

    anns, bobs = await visit(ann, size=PHONE), await visit(bob)
    await anns.get_by_role("button", name=re.compile("^Week of")).click()
    await anns.reload()
    await expect(anns.get_by_text("Bob won the week.")).to_be_visible()
    await expect(week_rows(anns).first.locator("s")).to_have_text("0")
    await expect(anns.get_by_role("button", name="Previous week")).to_be_disabled()

    await press(bobs, "Race it together")
    await press(anns, "Join the club’s race")
    await press(bobs, "Challenge friends")
    await expect(bobs.get_by_role("button", name="Challenge: Cat")).to_be_visible()
    await expect(anns).to_have_url(bobs.url)
    for page in (anns, bobs):
        await page.go_back()

    await anns.get_by_role("tab", name="Members").click()
    await press(anns, "Manage: Cat")
    await press(anns, "Remove")
    await press(anns, "Let back: Cat")
    await expect(heading(anns, "Removed")).to_have_count(0)
    await press(anns, "Manage: Bob")
    await press(anns, "Hand over")
    await expect(anns.get_by_role("button", name="Manage: Bob")).to_have_count(0)

    await bobs.get_by_role("tab", name="Settings").click()
    await bobs.get_by_label("Name").fill("Lab")
    await press(bobs, "Rename")
    await expect(heading(anns, "Lab")).to_be_visible()
    await press(bobs, "Close the club")
    await press(bobs, "Close for good")
    await expect(heading(anns, "This club has been closed")).to_be_visible()
    await expect(bobs.get_by_text("A league for your group")).to_be_visible()


async def test_an_open_page_follows_monday_an_outage_and_a_moderator(server, link, visitors, join):
    monday = go_to_next_monday(server)
    ann, bob, meg = [await join(server, name=name) for name in ("Ann", "Bob", "Meg")]
    club = await found(ann, bob, name="Rude")
    await finish(server, ann.id, day=monday)
    await meg.ok("account.claim", password=PASSWORD)
    await rulings.appoint(server.arena, meg.id)
    address = f"{link.url}/club/{club['id']}"
    go_to(server, add_days(monday, 7), hour=0.5)
    bobs = await visitors.open(f"{address}?week={monday}", stored={"token": bob.token}, size=PHONE)
    await expect(week_rows(bobs).locator("b")).to_have_text(["100", "0"])
    await expect(week_rows(bobs).last).to_be_in_viewport()
    await expect(heading(bobs, "Champions")).to_be_hidden()
    go_to(server, add_days(monday, 7), hour=1.5)
    await expect(bobs.get_by_text("Ann won the week.")).to_be_visible()
    await expect(heading(bobs, "Champions")).to_be_visible()
    await expect(bobs.get_by_text("Ann won last week, with 100 points.")).to_be_visible()

    visitors.tolerate_outage()
    await bobs.get_by_role("tab", name="Settings").click()
    link.cut()
    await expect(bobs.locator("body")).not_to_have_attribute("data-connection", "online")
    await ann.ok("club.remove", club=club["id"], player=bob.id)
    link.mend()
    await expect(bobs.get_by_text("You were removed from this club")).to_be_visible()
    await expect(bobs.get_by_role("tab")).to_have_count(0)
    await ann.ok("club.readmit", club=club["id"], player=bob.id)
    await bob.ok("club.join", code=club["code"])
    await expect(bobs.get_by_role("tab", name="Settings")).to_be_visible()

    megs = await visitors.open(f"{address}?tab=settings", stored={"token": meg.token}, size=PHONE)
    await megs.get_by_label("Name").fill("Polite")
    await press(megs, "Rename")
    await expect(heading(bobs, "Polite")).to_be_visible()
    await press(megs, "Close the club")
    await press(megs, "Close for good")
    await expect(heading(bobs, "This club has been closed")).to_be_visible()
    logged = (await meg.ok("moderation.log"))["rulings"]
    assert ("rename-club", "Meg") in [(one["action"], one["by_name"]) for one in logged]


async def test_handicaps_a_past_season_and_a_title(server, visitors, join):
    first = go_to(server, "2099-03-23")
    ann, bob = [await join(server, name=name) for name in ("Ann", "Bob")]
    club = await found(ann, bob)
    for index in range(14):
        await score(server.arena, ann.id, add_days(first, index), 100_000)
        await score(server.arena, bob.id, add_days(first, index), 200_000 if index < 7 else 150_000)
    today = go_to(server, add_days(first, 15))
    await finish(server, ann.id, 120, day=today)

    page = await visitors.open(server.url + "/daily", stored={"token": bob.token}, size=PHONE)
    needed = "Win within 2:59 to lead today, with your handicap of ×1.5."
    await expect(page.get_by_text(needed)).to_be_visible()
    await page.get_by_role("link", name="Office").click()
    await finish(server, bob.id, 170, day=today)
    await expect(page.get_by_text("You lead today, with your handicap of ×1.5.")).to_be_visible()
    await page.get_by_role("button", name="Week of 30 Mar").click()
    await expect(page.get_by_text("Ann won the week.")).to_be_visible()
    await ann.ok("club.configure", club=club["id"], leading="handicap")
    await expect(page.get_by_text("Bob won the week.")).to_be_visible()
    await expect(week_rows(page).first).to_contain_text("Bob×2")

    await page.get_by_role("tab", name="Season").click()
    await press(page, "Jan–Mar 2099")
    await page.get_by_role("radio", name="True times").check()
    await page.reload()
    await expect(page.get_by_text("Ann won the season.")).to_be_visible()
    table = page.get_by_role("table", name="The season’s table")
    await expect(table.locator("b")).to_have_text(["1,000", "790"])
    await expect(page.get_by_text("From ×2 to ×1.5")).to_be_visible()
    await expect(page.get_by_text("210 points behind")).to_be_visible()
    assert await sideways_scroll(page) == 0
    assert await accessibility_faults(page) == []
    await table.get_by_role("link", name="Ann").click()
    await expect(page.get_by_text("Champion, Jan–Mar 2099", exact=True)).to_be_visible()


async def test_a_visitor_is_told_that_a_result_waits_until_its_ruling(server, visitors, join):
    monday = go_to_next_monday(server)
    ann, cat = [await join(server, name=name) for name in ("Ann", "Cat")]
    club = await found(ann, cat)
    await finish(server, ann.id, 200, day=monday)
    held = await finish(server, cat.id, 100, day=monday)
    await restand(server, held, "held")
    go_to(server, add_days(monday, 7))
    page = await visitors.open(f"{server.url}/club/{club['id']}?week={monday}")
    await expect(page.get_by_text("A result waits for a moderator")).to_have_count(2)
    await expect(page.get_by_text("won last week")).to_have_count(0)
    await restand(server, held, "counted")
    await expect(page.get_by_text("Cat won last week")).to_be_visible()
    await expect(page.get_by_text("Cat won the week")).to_be_visible()
    await expect(page.get_by_text("A result waits for a moderator")).to_have_count(0)
    await expect(week_rows(page).locator("b")).to_have_text(["100", "75"])
    await expect(page.get_by_role("button", name="Invite")).to_have_count(0)


async def test_home_follows_the_clubs_and_an_organiser_chooses(servers, visitors, join):
    async with chat_service() as chat:
        server = await servers(webhook_hosts=chat.origin)
        ann, bob = [await join(server, name=name) for name in ("Ann", "Bob")]
        page = await visitors.open(server.url + "/", stored={"token": ann.token})
        await settled(page)
        club = await found(ann, bob)
        await expect(page.get_by_text("0 of 2 played today")).to_be_visible()
        await bob.start(daily=True)
        await bob.close()
        await page.get_by_role("link", name="Office").click()
        await expect(heading(page, "In the middle of it · 1")).to_be_visible()

        await page.get_by_role("tab", name="Settings").click()
        name = page.get_by_label("Name", exact=True)
        await name.fill("x" * 41)
        await expect(name).to_have_value("x" * 40)
        await page.get_by_label("Members only").check()
        await page.get_by_label("Webhook address").fill(chat.slack)
        await press(page, "Add")
        await page.get_by_label("Each day’s result").uncheck()
        await page.get_by_label("Language of the posts").select_option("de")

        async def is_stored():
            info = (await ann.ok("club", club=club["id"]))["club"]
            chosen = (info["members_only"], info["posts"], info["language"])
            return chosen == (True, ["week", "season", "podium"], "de")

        await eventually(is_stored, "the choices are stored")
        assert await accessibility_faults(page) == []
