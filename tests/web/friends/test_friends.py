"""Friends, watching and challenges in real browsers."""

import re
from functools import partial

import pytest
from playwright.async_api import expect

from freecell_engine import Game, deal
from freecell_server.accounts.invites.invitations import create_invite
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, follow, settled
from tests.support.clients import link
from tests.support.friends import befriend, lists_of
from tests.support.table import expect_board, expect_piles, game_id, line_for, play, press, table
from tests.support.waiting import eventually

__all__ = ["link"]


@pytest.fixture
def visit(visitors):
    async def as_player(wire, url, **options):
        stored = {"token": wire.token}
        page = await visitors.open(url, stored=stored, reduced_motion="reduce", **options)
        await settled(page)
        return page

    return as_player


@pytest.fixture
async def ann(server, join):
    return await join(server, name="Ann")


@pytest.fixture
async def bob(server, join):
    return await join(server, name="<b>Bob</b>")


def panel(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title))


async def test_two_friends_one_watching_the_other(server, servers, visit, ann, bob):
    """Each is on a server of their own."""
    bobs = await visit(bob, (await servers()).url + "/friends", size=PHONE)
    await bobs.get_by_label("Their name").fill("ann")
    await press(bobs, "Add")
    await expect(panel(bobs, "Requests sent")).to_contain_text("Ann")
    await ann.ok("friends.add", player=bob.id)

    anns = await visit(ann, server.url + "/deal/617")
    await expect(panel(bobs, "Your friends")).to_contain_text("Deal 617 · FreeCell")
    await bobs.get_by_role("link", name="Watch: Ann").click()
    await expect(anns.get_by_role("button", name="1 watching")).to_be_visible()
    game = await play(anns, deal(617), line_for(617)[:3])
    await expect_board(bobs, game.board)
    await press(bobs, "React")
    await press(bobs, "Wow!")
    await expect(anns.get_by_role("log")).to_have_text("<b>Bob</b> Wow!")

    await follow(anns, "/deal/2?variant=bakers")
    await expect_piles(anns, Game(deal(2, "bakers")).board)
    await expect(table(bobs)).to_have_attribute("data-game", await game_id(anns))
    game = await play(anns, deal(2, "bakers"), ["1a"])
    await expect_board(bobs, game.board)

    await press(anns, "1 watching")
    await anns.get_by_role("radio", name="Nobody").check()
    await expect(bobs.locator("main")).to_contain_text("Ann has restricted who may watch")
    await expect(anns.locator(".crowd-count")).to_be_hidden()
    await expect(bobs.get_by_text("Waiting for their next game")).to_be_visible()
    await anns.get_by_role("radio", name="Friends").check()
    await expect(anns.locator(".crowd-count")).to_be_visible()
    await expect(bobs.locator("main")).not_to_contain_text("restricted")


async def test_a_visitor_finds_a_live_game_and_follows_across_a_break(link, visitors, ann):
    visitors.tolerate_outage()
    page = await visitors.open(link.url + "/")
    await settled(page)
    await expect(page.get_by_text("Live now")).to_be_hidden()
    in_navigation = page.get_by_role("navigation", name="Site").get_by_role("link", name="Watch")
    await expect(in_navigation).to_have_count(0)
    await ann.ok("privacy", privacy="everyone")
    first = await ann.start(deal=1)
    await expect(in_navigation).to_be_visible()
    await expect(panel(page, "Live now")).to_contain_text("0% solved")
    await page.get_by_role("link", name="Watch: Ann").click()
    await page.get_by_role("link", name="Follow").click()
    await expect(page.get_by_text("Following from game to game")).to_be_visible()
    await ann.play(first, ["resign"])
    await expect(page.get_by_text("Waiting for their next game")).to_be_visible()

    link.cut()
    second = await ann.start(deal=2)
    link.mend()
    await expect(table(page)).to_have_attribute("data-game", second["id"])


async def test_a_challenge_is_declined_and_then_taken_up(server, visit, ann, bob):
    await befriend(ann, bob)
    anns = await visit(ann, server.url + "/")
    bobs = await visit(bob, server.url + "/rules", size=PHONE)
    await press(panel(anns, "Friends online"), "Challenge: <b>Bob</b>")
    await anns.get_by_label("Cells").select_option("3")
    await anns.get_by_role("button", name="Send the challenge").dblclick()
    await expect(bobs.get_by_text("Ann challenges you to FreeCell with 3 cells")).to_be_visible()
    assert len((await ann.ok("races.open"))["races"]) == 1
    await press(bobs, "Not now: Ann")
    await expect(anns.get_by_text("<b>Bob</b> cannot race now.")).to_be_visible()
    await expect(bobs.locator(".question")).to_have_count(0)

    await press(anns, "Challenge friends")
    await press(anns, "Challenge: <b>Bob</b>")
    await press(bobs, "Race: Ann")
    await expect(bobs).to_have_url(anns.url)
    await expect(anns.locator(".race-roster li")).to_contain_text(["Ann", "<b>Bob</b>"])


async def test_a_link_makes_a_friend_whom_a_profile_can_remove_and_block(server, visit, ann, bob):
    async def link_of(wire):
        return f"{server.url}/friends/{(await wire.ok('friends.link'))['code']}"

    bobs = await visit(bob, await link_of(ann))
    assert await lists_of(bob) == {}
    await press(bobs, "Change name")
    await bobs.get_by_label("Name", exact=True).fill("Robert")
    await press(bobs, "Save")
    await expect(bobs.get_by_text("You are playing as Robert.")).to_be_visible()
    await press(bobs, "Become friends")
    await panel(bobs, "Your friends").get_by_role("link", name="Ann").click()
    await expect(bobs.get_by_role("heading", level=1)).to_have_text("Ann")

    async def has_lists(lists):  # a friendship's two sides are written one after the other
        return await lists_of(bob) == lists

    for presses, offered, lists in [
        (["More", "Remove friend"], "Add friend", {}),
        (["Add friend"], "Cancel request", {"outgoing": ["Ann"]}),
        (["More", "Block"], "Unblock", {"blocked": ["Ann"]}),
        (["Unblock"], "Add friend", {}),
    ]:
        for label in presses:
            await press(bobs, f"{label}: Ann")
        await expect(bobs.get_by_role("button", name=offered)).to_be_visible()
        await eventually(partial(has_lists, lists), f"Bob's lists are {lists}")

    await press(bobs, "Add friend: Ann")
    await expect(bobs.get_by_role("button", name="Cancel request")).to_be_visible()
    for anns_answer, offered in [
        ("friends.add", "Challenge"),
        ("friends.remove", "Add friend"),
        ("friends.add", "Decline"),
    ]:
        await ann.ok(anns_answer, player=bob.id)
        await expect(bobs.locator("main").get_by_role("button", name=offered)).to_be_visible()

    await bobs.go_back()
    await press(bobs, "Share your link")
    shared = bobs.get_by_role("textbox", name="Link")
    address = await shared.input_value()
    assert address == await link_of(bob)
    await press(bobs, "Make a new link")
    await expect(shared).not_to_have_value(address)


async def test_a_full_page_is_accessible_and_explains_refusals(server, visit, join, ann, bob):
    await befriend(ann, bob)
    await (await join(server, name="W" * 40)).ok("friends.add", name="Ann")
    for name, request in [("Cat", "friends.add"), ("Dan", "friends.block")]:
        await ann.ok(request, player=(await join(server, name=name)).id)
    await bob.ok("challenge", name="Ann", race=(await bob.ok("race.create", deal=1))["race"]["id"])
    page = await visit(ann, server.url + "/friends")
    await expect(panel(page, "Waiting for you").get_by_role("listitem")).to_have_count(2)
    await page.get_by_label("Their name").fill("Nobody at all")
    await press(page, "Add")
    await expect(page.get_by_role("alert")).to_have_text("There is no such player")
    assert await accessibility_faults(page) == []
    assert await sideways_scroll(page) == 0

    await ann.ok("privacy", privacy="nobody")
    await expect(page.get_by_role("radio", name="Nobody")).to_be_checked()


async def test_on_a_private_server_an_invite_makes_a_friend(servers, visitors, visit, join):
    server = await servers(invite_only=True)
    invite = await create_invite(server.arena.store, server.clock.now(), 1)
    ann = await join(server, name="Ann", invite=invite.code)
    game = await ann.start(deal=1)
    anns = await visit(ann, server.url + "/friends")
    await expect(anns.get_by_label("Their name")).to_have_count(0)
    await press(anns, "Invite")
    address = await anns.get_by_role("textbox", name="Link").input_value()

    bobs = await visitors.open(server.url + "/watch/Ann")
    await expect(bobs).to_have_url(re.compile("/invite"))
    await bobs.get_by_label("Invite link").fill(address)
    await press(bobs, "Continue")
    await bobs.get_by_label("Your name").fill("Bob")
    await press(bobs, "Join")
    await expect(table(bobs)).to_have_attribute("data-game", game["id"])
    await expect(panel(anns, "Your friends")).to_contain_text("BobOnline")
