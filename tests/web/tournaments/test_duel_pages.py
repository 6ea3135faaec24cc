"""A duel in real browsers."""

from playwright.async_api import expect

from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, follow
from tests.support.contest_pages import give_up, visit, win
from tests.support.friends import befriend
from tests.support.table import press


async def test_from_the_challenge_to_the_rematch(server, visitors, join):
    anns, bobs = await join(server, name="Ann"), await join(server, name="Bob")
    await befriend(anns, bobs)
    ann = await visit(visitors, server.url + "/friends", anns)
    await press(ann, "Duel Bob")
    await ann.get_by_role("radio", name="1 deal").check()
    await press(ann, "Send the challenge")
    await press(ann, "Start deal 1")
    await win(ann, anns)
    await expect(ann.get_by_text("It is Bob’s turn.")).to_be_visible()
    await follow(ann, "/")
    await expect(ann.get_by_text("Their turn: 0 of 1 played")).to_be_visible()

    bob = await visit(visitors, server.url, bobs, size=PHONE)
    await bob.get_by_role("link", name="Your turn").click()
    await expect(bob.get_by_text("Ann has played. It is your turn.")).to_be_visible()
    assert await bob.locator("[data-card]").count() == 0
    assert (await accessibility_faults(bob), await sideways_scroll(bob)) == ([], 0)
    await press(bob, "Start deal 1")
    await expect(bob.get_by_role("button", name="Ghosts")).to_contain_text("Ann")
    await give_up(bob)
    await expect(bob.get_by_text("Ann won, 100 to 0.")).to_be_visible()
    await press(bob, "See the duel")
    await expect(bob.get_by_text("Between you: 0 won, 1 lost")).to_be_visible()
    await bob.get_by_role("link", name="Side by side").click()
    await expect(bob.locator(".card-table")).to_have_count(2)

    await expect(ann.get_by_text("You won, 100 to 0")).to_be_visible()
    await press(ann, "Rematch")
    await expect(ann.get_by_text("It is your turn.")).to_be_visible()
    await bob.go_back()
    await bob.get_by_role("link", name="Go to the rematch").click()
    await press(bob, "Decline")
    await press(bob.get_by_role("dialog"), "Decline")
    await expect(ann.get_by_text("This duel was declined, and counts for nobody.")).to_be_visible()
