"""What a race's pages tell a player when others leave, block, remove or wait for them."""

from playwright.async_api import expect

from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, follow
from tests.support.clients import link
from tests.support.contest_pages import nearly_win, skip_countdown, visit
from tests.support.friends import befriend
from tests.support.races import cards, lobby, race_event, race_in, running_race
from tests.support.table import expect_status, game_id, play, table
from tests.support.waiting import eventually
from tests.web.races.test_races import press

__all__ = ["link"]


async def rated_race(page, clock, opponent):
    """Returns the race's id and the opponent's game."""
    await opponent.ok("match.find")
    await press(page, "Find an opponent")
    race_id = (await opponent.event("match.found"))["race"]["id"]
    await skip_countdown(clock, page)
    await expect_status(page, "playing")
    return race_id, await cards(opponent, race_id)


async def test_a_rated_racer_who_is_offline_is_warned_and_then_told_the_cause(
    server, link, visitors, join, clock
):
    visitors.tolerate_outage()
    ann, bob = await join(server, name="Ann"), await join(server, name="Bob")
    page = await visit(visitors, link.url + "/race", ann, size=PHONE)
    race_id, _ = await rated_race(page, clock, bob)
    own_id = await game_id(page)
    status = page.locator(".play-status")
    rest = await nearly_win(page, ann)
    link.cut()
    await expect(status).to_contain_text("90 seconds offline end your rated game")
    await play(page, *rest)
    await expect(status).to_contain_text("only if you are offline for less than 90 seconds")

    async def is_over():
        clock.advance(10_000)
        return (await server.arena.games.get(own_id)).over

    await eventually(is_over)
    link.mend()
    await expect(page.locator(".ending h2")).to_have_text("Offline for too long")
    await expect(status).to_have_text("You were away for 90 seconds, which ends a rated game.")
    await bob.ok("race.leave", race=race_id)
    await page.reload()
    await expect(page.locator(".race-outcome")).to_contain_text("You were away for 90 seconds")
    await expect(page.locator("tbody tr")).to_contain_text(["Bob", "Dropped out"])
    await page.get_by_role("link", name="Dropped out").click()
    await expect(page.locator(".replay-result")).to_have_text("dropped out")
    await follow(page, "/player/Ann")
    await expect(page.get_by_text("Offline for too long")).to_be_visible()


async def test_a_rated_racer_is_asked_before_a_challenge_and_told_when_the_race_is_theirs(
    server, visitors, join, clock
):
    ann, bob, cy = [await join(server, name=name) for name in ("Ann", "Bob", "Cy")]
    await befriend(ann, cy)
    page = await visit(visitors, server.url + "/race", ann)
    race_id, game = await rated_race(page, clock, bob)
    await cy.ok("challenge", name="Ann", race=await lobby(cy))
    await press(page, "Race: Cy")
    await expect(page.get_by_role("dialog")).to_contain_text("If you leave, you lose it")
    await press(page.get_by_role("dialog"), "Stay")

    await bob.play(game, ["resign"])
    await expect(page.locator(".play-status")).to_contain_text("The race is yours")
    clock.advance(1000)
    await press(page, "Race: Cy")
    await expect(page.get_by_role("dialog")).to_contain_text("That race stays yours")
    await press(page.get_by_role("dialog"), "Leave")
    await expect(page.locator(".race-roster li")).to_contain_text(["Cy", "Ann"])
    await follow(page, f"/race/{race_id}")
    await expect(page.locator(".race-outcome")).to_contain_text("You came 1st of 2.")


async def test_a_challenger_who_browses_away_is_called_back_to_a_daily(
    server, visitors, join, clock
):
    ann, bob = await join(server, name="Ann"), await join(server, name="Bob")
    await befriend(ann, bob)
    race_id = await lobby(ann, daily=True)
    await ann.ok("challenge", name="Bob", race=race_id)
    await ann.close()
    anns = await visit(visitors, server.url + "/race", ann, size=PHONE)
    back = anns.get_by_role("link", name="Go to the lobby")
    await expect(back).to_have_attribute("href", f"/race/{race_id}")

    bobs = await visit(visitors, server.url + "/rules", bob)
    await expect(bobs.locator(".question")).to_contain_text("daily, as your one ranked attempt")
    await press(bobs, "Race: Ann")
    await press(bobs, "Join the race")
    await expect(anns.locator(".question")).to_contain_text("Bob has joined the race")
    assert await sideways_scroll(anns) == 0
    assert await accessibility_faults(anns) == []
    await press(anns, "Go to the race")
    await press(anns, "Remove Bob")
    await expect(anns.locator(".question")).to_have_count(0)
    await expect(bobs.get_by_text("The host has removed you")).to_be_visible()
    await expect(bobs.get_by_role("button", name="Join the race")).to_have_count(0)
    await press(anns, "Let back: Bob")
    await press(bobs, "Join the race")

    await press(anns, "Start the race")
    await skip_countdown(clock, anns)
    await press(anns, "Give up")
    await expect(anns.get_by_role("dialog")).to_contain_text("your one ranked attempt")


async def test_late_cards_unlock_all_who_give_up_tie_and_a_rematch_is_offered_while_it_is_open(
    server, visitors, join, clock
):
    ann, bob, cy = [await join(server, name=name) for name in ("Ann", "Bob", "Cy")]
    _, games = await running_race(clock, ann, bob)
    page = await visit(visitors, f"{server.url}/game/{games[0]['id']}", cy)
    await expect(page.get_by_role("link", name="See the whole race")).to_be_visible()
    await ann.win(games[0])
    for _ in range(2):  # as often as it takes for a finished game to be let go
        await server.arena.tables.tend()
    await bob.play(games[1], ["resign"])
    await expect(table(page).locator("[data-pile=h]")).to_have_count(52)

    race_id, games = await running_race(clock, ann, bob, cy)
    for wire, game in zip((ann, bob, cy), games, strict=True):
        await wire.play(game, ["resign"])
    await race_in(cy, "finished")
    await follow(page, f"/race/{race_id}")
    await expect(page.get_by_text("You 0–0 Bob (1 tie)")).to_be_visible()
    await expect(page.locator(".rank:not([data-rank])")).to_have_text(["3", "3", "3"])

    joining = page.get_by_role("button", name="Join the rematch")
    rematch_id = (await ann.ok("race.rematch", race=race_id))["race"]["id"]
    await expect(joining).to_be_visible()
    await ann.ok("race.unwatch", race=rematch_id)
    await expect(page.get_by_role("button", name="Rematch", exact=True)).to_be_visible()
    for wire in (ann, bob):
        await wire.ok("race.rematch", race=race_id)
    await ann.ok("race.start", race=rematch_id)
    await page.get_by_role("link", name="Watch the rematch").click()
    await expect(page.locator(".race-roster li")).to_contain_text(["Ann", "Bob"])


async def test_a_blocked_rival_sees_no_progress_and_a_blocked_watcher_is_shut_out(
    server, visitors, join, clock
):
    ann, bob, cy = [await join(server, name=name) for name in ("Ann", "Bob", "Cy")]
    race_id, _ = await running_race(clock, ann, bob)
    page = await visit(visitors, f"{server.url}/race/{race_id}", bob)
    await expect_status(page, "playing")
    await ann.ok("friends.block", player=bob.id)
    await expect(page.get_by_label("Standings").locator("li").last).to_have_text("–AnnHidden")

    race_id, _ = await running_race(clock, cy, await join(server))
    await follow(page, f"/race/{race_id}")
    await race_event(cy, lambda race: race["watchers"] == 1)
    await cy.ok("friends.block", player=bob.id)
    await expect(page.get_by_text("You cannot watch this race")).to_be_visible()
