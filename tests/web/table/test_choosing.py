"""Choosing a game, its grade and its cells."""

import re

from playwright.async_api import expect

from freecell_engine import deal
from freecell_solver.rating import grade
from tests.support.browser import PHONE, follow
from tests.support.lines import winning_line
from tests.support.table import (
    drag,
    expect_status,
    figure,
    game_id,
    play,
    press,
    status_line,
    table,
)


async def test_a_two_cell_win_has_its_own_game_par_and_board(sit, site, player):
    four = (await player.start(deal=300483))["id"]
    page = await sit("/deal/300483?cells=2")
    assert await game_id(page) != four
    await expect(page.locator("[data-slot=b]")).to_have_count(1)
    await expect(page.locator("[data-slot=c]")).to_have_count(0)
    await expect(page.locator(".play-about")).to_contain_text("FreeCell with 2 cells")
    par = await player.ok("par", deal=300483, cells=2)
    await expect(figure(page, "Par")).to_have_text(str(par["par"]))

    start = deal(300483, cells=2)
    await play(page, start, winning_line(start))
    await expect_status(page, "won")
    for label, path in (("Play again", "/deal/300483?cells=2"), ("New deal", "/deal?cells=2")):
        await expect(page.get_by_role("link", name=label)).to_have_attribute("href", path)
    await page.reload()
    await expect(page.locator(".ending-figures")).to_contain_text(f"Par{par['par']}")
    await page.locator(".ending").get_by_role("link", name="Leaderboard").click()
    await expect(page.locator(".board-table .mine")).to_have_count(1)
    await page.get_by_label("Cells").select_option("4")
    await expect(page.get_by_text("Nobody is on this board")).to_be_visible()


async def test_a_chosen_grade_is_dealt_and_remembered_wherever_a_game_starts(site, visitors):
    page = await visitors.open(site.url + "/play", size=PHONE, reduced_motion="reduce")
    await page.get_by_label("Grade").select_option("2")
    await page.get_by_label("Cells").select_option("3")
    await press(page, "Play a random deal")
    await table(page).wait_for()
    number = int(re.fullmatch(r".*/deal/(\d+)\?cells=3", page.url)[1])
    assert grade(deal(number, cells=3)) == 2
    await expect(page.locator(".play-about")).to_have_text("FreeCell with 3 cells · Easy")

    await page.goto(site.url + "/import")  # where a pasted text's title should decide
    await expect(page.get_by_label("Cells")).to_have_value("4")
    for path, button in ("/tournament", "Create the tournament"), ("/race", "Create a race"):
        await follow(page, path)
        await expect(page.get_by_role("button", name=button)).to_be_visible()
        await expect(page.get_by_label("Grade")).to_have_value("2")
        await expect(page.get_by_label("Cells")).to_have_value("3")
    await press(page, "Create a race")
    await expect(page.get_by_role("heading", level=1)).to_have_text("FreeCell race with 3 cells")
    await expect(page.get_by_text("A secret deal · Easy")).to_be_visible()

    await follow(page, "/deal/1?variant=bakers&cells=2")
    await expect(page.get_by_text("Game is played with 4 cells.")).to_be_visible()


async def test_a_first_visit_gets_a_very_easy_deal_and_pointers_that_follow_the_moves(
    site, visitors
):
    page = await visitors.open(site.url, size=PHONE, reduced_motion="reduce")
    offer = page.get_by_role("link", name="Play an easy deal")
    await expect(offer).to_be_in_viewport(ratio=1)
    await offer.click()
    await expect(page.locator(".play-about")).to_have_text("FreeCell · Very easy")
    number = int(re.search(r"/deal/(\d+)", page.url)[1])
    assert winning_line(deal(number, cells=0))

    await expect(status_line(page)).to_contain_text("Try dragging")
    named = re.findall(r"the (\w+)([♣♦♥♠])", await status_line(page).inner_text())
    suits = dict(zip("♣♦♥♠", "CDHS", strict=True))
    moved, onto = (rank.replace("10", "T") + suits[suit] for rank, suit in named)
    await expect(page.locator(".hinted")).to_have_attribute("data-card", moved)
    await expect(page.locator(".hint-target")).to_have_attribute("data-card", onto)
    await drag(page, moved, onto)
    await expect(page.locator(".hinted")).to_have_count(0)
    await expect(status_line(page)).to_contain_text("Columns build down")
    for keys, pointer in (
        ("u", "Taken back"),
        ("1a", "You have 3 free cells"),
        ("u", "Dig for the"),
    ):
        await page.keyboard.type(keys)
        await expect(status_line(page)).to_contain_text(pointer)
    await play(page, deal(number), winning_line(deal(number)))
    await expect(page.get_by_role("link", name="New deal")).to_have_attribute(
        "href", "/deal?grade=1"
    )
    await page.get_by_role("link", name="home").click()
    await expect(page.get_by_role("link", name="Random deal")).to_have_attribute(
        "href", "/deal?grade=1"
    )
