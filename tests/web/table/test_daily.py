"""The daily from end to end: a player, two watchers and the leaderboard."""

import re

from playwright.async_api import expect

from freecell_engine import Game
from tests.support.accessibility import accessibility_faults
from tests.support.browser import follow, stored_token
from tests.support.lines import board_of, winning_line
from tests.support.races import running_race
from tests.support.table import (
    click,
    drag,
    expect_board,
    expect_status,
    figure,
    game_id,
    play,
    press,
)

CARD = re.compile(r'"[2-9ATJQK][CDHS]"')


async def test_one_plays_the_daily_while_two_watch(server, join, visitors):
    veteran = await join(server)
    daily = await veteran.start(daily=True)
    await veteran.play(daily, ["resign"])
    start = board_of(daily)
    line = winning_line(start)
    quiet = {"reduced_motion": "reduce", "size": (800, 600)}

    page = await visitors.open(f"{server.url}/daily", **quiet)
    await page.get_by_role("button", name="Start").click()
    game = await game_id(page)
    address = f"{server.url}/game/{game}"
    finished = await visitors.open(address, stored={"token": veteran.token}, **quiet)
    newcomer, frames = await visitors.open(**quiet), []
    newcomer.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    await newcomer.goto(address)
    await expect(newcomer.get_by_text("The cards are hidden")).to_be_visible()

    played = Game(start)
    for moves, *ways in (line[:1], drag), (line[1:2], click), (line[2:-1],), (line[-1:], drag):
        played = await play(page, played.board, moves, *ways)
        await expect_board(page, played.board)
        await expect_board(finished, played.board)
    await expect_status(page, "won")
    await expect_status(finished, "won")
    await finished.close()
    await expect(figure(newcomer, "Moves")).to_have_text(str(len(line)))
    await expect(figure(newcomer, "Solved")).to_have_text("100%")
    await expect(newcomer.locator("[data-card]")).to_have_count(0)
    assert len(frames) > len(line)
    assert not CARD.search("".join(frames))
    assert await accessibility_faults(newcomer) == []
    await newcomer.close()

    await server.settled(game)
    winner = await join(server, token=await stored_token(page))
    result = (await winner.ok("resume", game=game))["game"]
    seconds, ms = divmod(result["elapsed_ms"], 1000)
    time = f"{seconds // 60}:{seconds % 60:02}.{ms // 100}"
    await expect(page.get_by_role("region", name="Result")).to_contain_text(time)
    await press(page, "Menu")
    await page.get_by_role("link", name="Daily", exact=True).click()
    await expect(page.get_by_role("region", name="Your result")).to_contain_text(
        "First on the board"
    )
    await expect(page.get_by_role("main")).not_to_contain_text("1st of 1")
    await page.get_by_role("link", name="See all").click()
    row = page.get_by_role("row").filter(has_text=winner.name)
    await expect(row).to_contain_text(time)
    await expect(row.get_by_role("cell", name=str(len(line)), exact=True)).to_be_visible()


async def test_seeing_the_cards_or_a_hint_costs_the_attempt_only_after_asking(
    site, sit, join, player
):
    other = await join(site)
    theirs = await other.start(daily=True, variant="seahaven")
    page = await sit(f"/game/{theirs['id']}")
    await press(page, "Show the cards")
    assert (await player.ok("daily", variant="seahaven"))["attempt"] == "open"
    await page.get_by_role("dialog").get_by_role("button", name="Show the cards").click()
    await expect_board(page, board_of(theirs))
    assert not (await player.start(daily=True, variant="seahaven"))["ranked"]

    own = await player.start(daily=True, variant="penguin")
    await follow(page, f"/game/{own['id']}")
    await press(page, "Hint")
    await press(page, "Keep it ranked")
    assert (await player.ok("resume", game=own["id"]))["game"]["ranked"]
    await expect(page.get_by_role("button", name="Hint")).not_to_have_attribute("aria-busy", "true")
    await press(page, "Hint")
    await press(page, "Show the hint")
    await expect(page.locator(".hinted").first).to_be_visible()
    assert not (await player.ok("resume", game=own["id"]))["game"]["ranked"]


async def test_hidden_cards_offer_only_what_would_open_them(site, sit, join, player):
    host, rival, solo = [await join(site) for _ in range(3)]
    _, (raced, _) = await running_race(site.clock, host, rival, daily=True, open_boards=False)
    page = await sit(f"/game/{raced['id']}")
    await expect(page.get_by_text("Its cards open when it ends")).to_be_visible()
    await expect(page.locator(".play-locked").locator("a, button")).to_have_count(0)

    yesterdays = await solo.start(daily=True)
    site.clock.set((await solo.ok("daily"))["ends_ms"])
    await follow(page, f"/game/{yesterdays['id']}")
    await expect(page.locator(".play-locked").locator("a, button")).to_have_text(["Show the cards"])
    await press(page, "Show the cards")
    await expect_board(page, board_of(yesterdays))
    assert (await player.start(daily=True))["ranked"]
