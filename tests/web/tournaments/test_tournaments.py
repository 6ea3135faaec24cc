"""Tournaments in real browsers."""

import asyncio
import re

from playwright.async_api import expect

from freecell_server.contests.tournaments import storage
from freecell_server.contests.tournaments.requests import NEW_TOURNAMENTS
from freecell_server.contests.tournaments.schedule import NEAR_MS
from freecell_server.runtime.calendar import add_days
from freecell_server.store.keys.tags import HOUR_MS
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, TELEVISION, follow
from tests.support.clubs import found
from tests.support.contest_pages import give_up, visit, win
from tests.support.players import PASSWORD
from tests.support.slow_link import slow_link
from tests.support.table import expect_status, game_id, press, shown_piles
from tests.support.tournaments import (
    anytime,
    ask,
    go,
    hold_rounds_back,
    in_phase,
    live,
    row,
)
from tests.support.tournaments import play as next_deal
from tests.support.waiting import eventually

SKIP_RESULT = """() => {
    const wait = setTimeout;
    window.setTimeout = (then, ms) => wait(then, ms === 4000 ? 0 : ms);
}"""
COUNT_WAKE_LOCKS = """() => {
    window.wakeLocks = 0;
    navigator.wakeLock.request = async () => (wakeLocks++, { release: () => wakeLocks-- });
}"""


async def downloaded(page, name):
    async with page.expect_download() as download:
        await press(page, name)
    return (await (await download.value).path()).read_text()


async def test_a_live_tournament_from_lobby_to_podium(monkeypatch, server, visitors, join, clock):
    hold_rounds_back(monkeypatch)
    wire, bobs_wire = await join(server, name="Ann"), await join(server, name="Bob")
    ann = await visit(visitors, server.url + "/race", wire)
    await ann.get_by_role("link", name="New tournament").click()
    await ann.get_by_label("Name").fill("<b>Cup</b>")
    await ann.get_by_label("Deals").fill("3")
    await ann.get_by_label("List it publicly").check()
    await press(ann, "Create the tournament")
    await ann.get_by_label("Rival").select_option("1")
    await press(ann, "Add a bot")
    await press(ann, "Remove Dawdle")
    await press(ann.get_by_role("dialog"), "Remove")
    await expect(ann.get_by_role("heading", name="1 entrant")).to_be_visible()
    id_ = ann.url.rpartition("/")[2]
    await ask(wire, "add_bot", id_, pace_ms=5000)  # so that it always wins
    await wire.ok("tournament.unwatch", tournament=id_)

    address = await ann.get_by_role("link", name="Big screen").get_attribute("href")
    screen = await visit(visitors, server.url + address, await join(server), size=TELEVISION)
    await expect(screen.get_by_role("heading", name="Scan to join")).to_be_visible()

    bob = await visit(visitors, server.url + "/race", bobs_wire, size=PHONE)
    await bob.get_by_role("link", name="<b>Cup</b>").click()
    await bob.evaluate(COUNT_WAKE_LOCKS)
    await press(bob, "Join the tournament")
    await expect(ann.get_by_role("heading", name="3 entrants")).to_be_visible()
    assert await accessibility_faults(ann) == []
    await expect(screen.get_by_role("listitem")).to_have_count(3)
    await bob.wait_for_function("() => wakeLocks === 1")
    await press(ann, "Start now")

    async def begin_round(number):
        for page in (ann, bob):
            await expect(page.get_by_text(f"Round {number} of 3 begins in")).to_be_visible()
        assert await bob.locator("[data-card]").count() == 0
        clock.set((await storage.get_tournament(server.arena, id_)).tournament.next_ms)
        for page in (ann, bob):
            await expect(
                page.get_by_role("heading", name=f"Deal {number} · Tournament")
            ).to_be_visible()
        await expect(screen.get_by_text(f"Round {number} of 3")).to_be_visible()
        await expect(screen.locator(".card-table")).to_have_count(2)

    async def standings(*pages):
        name = re.compile("^Standings|Watch the others")
        await asyncio.gather(*(page.get_by_role("button", name=name).click() for page in pages))

    await begin_round(1)
    assert await shown_piles(ann) == await shown_piles(bob)
    await expect(bob.get_by_role("button", name="Hint")).to_have_count(0)
    await win(ann, wire)
    await expect(ann.get_by_text("100 points for this deal.")).to_be_visible()
    await standings(ann)
    await expect(ann.locator(".race-board .card-table")).to_have_count(2)
    await press(ann, "End the round")
    await press(ann, "End it")
    await expect(bob.get_by_text("The host ends this round in")).to_be_visible()
    clock.set((await storage.get_tournament(server.arena, id_)).tournament.round_ends_ms(1))
    await expect(bob.get_by_role("heading", name="Ended by the host")).to_be_visible()
    await expect(ann.get_by_role("link", name="Ended early").first).to_be_visible()
    await expect(screen.get_by_role("list", name="Round 1")).to_contain_text("+100")
    await expect(screen.get_by_role("heading", name="How it went")).to_be_visible()
    assert await accessibility_faults(screen) == []

    await begin_round(2)  # Bob's table has given way to the standings by itself
    own = await game_id(bob)
    await bob.reload()
    assert await game_id(bob) == own
    await give_up(ann)
    await standings(ann)
    await press(ann, "Pause after this round")
    await expect(ann.get_by_text("A pause follows")).to_be_visible()
    for page in (ann, bob):
        await page.evaluate(SKIP_RESULT)
    await bobs_wire.ok("resign", game=own, seq=1)
    await expect(bob.get_by_text("The host has paused")).to_be_visible()
    await expect(screen.get_by_text("Paused by the host")).to_be_visible()
    await press(ann, "Go on")

    await begin_round(3)
    for entrant, page in ((wire, ann), (bobs_wire, bob)):
        await entrant.ok("resign", game=await game_id(page), seq=1)
    podium = bob.get_by_role("list", name="Podium").get_by_role("listitem")
    await expect(podium).to_contain_text(
        [re.compile(r"Magpiebot1 2\d\d points"), "Ann2 100 points"]
    )
    podium = screen.get_by_role("list", name="Podium").get_by_role("listitem")
    await expect(podium).to_contain_text([re.compile(r"Magpiebot12\d\d points"), "Ann2100 points"])
    await expect(screen.get_by_role("list", name="The other places")).to_have_text("3Bob0")
    await screen.close()
    assert "2,Ann," in await downloaded(ann, "CSV")
    await ann.close()
    await expect(bob.get_by_text("You came 3rd of 3.")).to_be_visible()
    assert await sideways_scroll(bob) == 0
    assert await accessibility_faults(bob) == []
    await bob.get_by_role("link", name="Ann").click()
    await expect(bob.locator(".tournament-list")).to_contain_text("2nd of 3")
    await expect(bob.locator(".tournament-list")).to_contain_text(re.compile(r"Won by .+ \(bot\)"))


async def test_a_blocked_viewer_sees_only_totals_and_no_winner_is_made_up(
    monkeypatch, server, visitors, join, clock
):
    hold_rounds_back(monkeypatch)
    host, ann = await join(server, name="Host"), await join(server, name="Ann")
    id_ = await live(host, host, ann, deals=1)
    await host.close()
    page = await visit(visitors, f"{server.url}/tournament/{id_}?screen", host)
    await press(page, "Start now")
    (game,) = await go(clock, await in_phase(ann, "countdown", 0), ann)
    await expect(page.locator("[data-game]")).to_have_attribute("data-game", game["id"])

    await ann.ok("friends.block", player=host.id)
    await expect(page.get_by_role("list", name="Totals")).to_contain_text("Ann")
    await expect(page.locator("[data-card]")).to_have_count(0)
    await ann.ok("friends.unblock", player=host.id)
    await page.get_by_role("link", name="Leave the big screen").press("Enter")
    await expect(page.get_by_text("You were away at the start")).to_be_visible()
    await expect(page.locator(".race-board .card-table")).to_have_count(1)
    await ann.ok("friends.block", player=host.id)
    await expect(page.get_by_text("You cannot watch this race")).to_be_visible()

    await ann.play(game, ["resign"])
    await expect(page.get_by_text("Nobody won a deal.")).to_be_visible()
    await page.go_back()
    await expect(page.locator(".screen-message")).to_contain_text("Nobody won a deal.")


async def test_one_who_was_offline_at_a_go_is_told_and_does_not_stay_at_the_old_table(
    monkeypatch, server, visitors, join, clock
):
    hold_rounds_back(monkeypatch)
    visitors.tolerate_outage()
    ann, bob = await join(server), await join(server)
    id_ = await live(ann, ann, bob, deals=3)
    await go(clock, await ask(ann, "start", id_), ann, bob)
    await bob.close()

    async def is_away():
        return not row(await ask(ann, "watch", id_), bob)["connected"]

    async with slow_link(server.url) as link:
        page = await visit(visitors, f"{link.url}/tournament/{id_}", bob)
        await expect_status(page, "playing")
        await page.evaluate(SKIP_RESULT)
        link.cut()
        await eventually(is_away)
        clock.set((await ask(ann, "end_round", id_, round=1))["rounds"][0]["ends_ms"])
        await go(clock, await in_phase(ann, "standings", 1), ann)
        link.mend()
        await expect(page.get_by_text("You play from the next round.")).to_be_visible()


async def test_an_any_time_tournament_calls_its_entrant_and_locks_its_cards(
    server, visitors, join, clock
):
    host, wire = await join(server, name="Ann"), await join(server, name="Bob")
    opens_ms = clock.now() + HOUR_MS
    times = {"starts_ms": opens_ms, "ends_ms": opens_ms + HOUR_MS}
    id_ = await anytime(clock, host, host, wire, name="Weekend", **times)
    bob = await visit(visitors, server.url + "/rules", wire, size=PHONE)
    await bob.locator("body[data-connection=online]").wait_for()
    clock.set(opens_ms - NEAR_MS)
    await bob.get_by_role("link", name="Go to it").click()
    assert "SUMMARY:Weekend" in await downloaded(bob, "Add to calendar")

    clock.set(opens_ms)
    await host.win(await next_deal(host, id_))
    await bob.get_by_role("link", name=re.compile("^100")).click()
    await expect(bob.get_by_text("Its cards open when you have played it")).to_be_visible()
    await bob.go_back()
    await expect(bob.get_by_role("button", name="Start deal 1")).to_be_visible()
    assert await bob.locator("[data-card]").count() == 0
    await press(bob, "Start deal 1")
    first = await game_id(bob)
    await follow(bob, f"/game/{first}")
    await expect(bob).to_have_url(re.compile(id_))
    await win(bob, wire)
    await expect(bob.get_by_text("You are 2nd of 2")).to_be_visible()
    await press(bob, "Start deal 2")
    await expect(bob.get_by_role("heading", name="Deal 2 · Tournament")).to_be_visible()
    await host.ok("tournament.cancel", tournament=id_)
    await expect(bob.get_by_role("heading", name="Ended by the host")).to_be_visible()
    await press(bob, "Standings")
    await expect(bob.get_by_text("This tournament was cancelled.")).to_be_visible()


async def test_a_clubs_weekly_tournament_is_made_from_its_page_and_listed_there(
    servers, visitors, join
):
    server = await servers(rate_limits=True)
    wire = await join(server, name="Ann")
    club = await found(wire, variant="bakers")
    ann = await visit(visitors, f"{server.url}/club/{club['id']}", wire, timezone_id="Asia/Tokyo")
    await ann.get_by_role("link", name="Hold one weekly").click()
    day = add_days(server.arena.today(), 2)
    await ann.get_by_label("Starts, in your time").fill(f"{day}T17:00")
    await expect(ann.get_by_label("Repeat every week")).to_be_checked()
    await press(ann, "Create the tournament")
    await ann.get_by_role("link", name="The club").click()
    listed = ann.locator(".tournament-list")
    await expect(listed).to_contain_text(re.compile(r"5:00\sPM.*Baker's Game · Weekly · 1 entrant"))
    (line,) = (await wire.ok("tournaments", club=club["id"]))["tournaments"]
    assert line["starts_ms"] == server.arena.calendar.begins_ms(day) + 8 * HOUR_MS

    for _ in range(NEW_TOURNAMENTS.count - 1):
        await server.arena.allowances.spend(NEW_TOURNAMENTS, wire.id)
    await ann.get_by_role("link", name="New tournament").click()
    await press(ann, "Create the tournament")
    await expect(ann.get_by_role("alert")).to_contain_text("You have made many tournaments")

    await wire.ok("account.claim", password=PASSWORD)
    phone = await visit(visitors, f"{server.url}/tournament/{line['id']}", await join(server))
    await expect(phone.get_by_text("This is for the members of a club.")).to_be_visible()
    await press(phone, "Sign in")
    await phone.get_by_label("Name", exact=True).fill("Ann")
    await phone.get_by_label("Password", exact=True).fill(PASSWORD)
    await phone.keyboard.press("Enter")
    await expect(phone.get_by_text("You are in.")).to_be_visible()
