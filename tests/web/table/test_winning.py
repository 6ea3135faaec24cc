"""Whole games, won in each way that a person can play."""

import pytest
from playwright.async_api import expect

from freecell_engine import Game, apply_move, deal
from tests.support.browser import PHONE, PHONE_SIDEWAYS
from tests.support.firefox import firefox
from tests.support.table import (
    POINTS,
    click,
    drag,
    expect_status,
    game_id,
    goes_home,
    line_for,
    play,
    tap,
)
from tests.support.waiting import eventually
from tests.support.webkit import webkit

#: A deal with a short line.
SHORT = 25904


async def expect_win(page, player, line):
    await expect_status(page, "won")
    log = await player.ok("log", game=await game_id(page))
    assert [entry["action"] for entry in log["actions"]] == list(line)
    await expect(page.get_by_role("region", name="Result")).to_contain_text(f"Moves{len(line)}")


@pytest.mark.parametrize(
    ("variant", "number", "way", "options"),
    [
        ("freecell", SHORT, drag, {}),
        ("bakers", 2, click, {}),
        ("seahaven", 3, tap, {"size": PHONE, "touch": True}),
        ("penguin", 12, tap, {"size": PHONE_SIDEWAYS, "touch": True}),
        ("eight-off", 2, None, {"reduced_motion": "no-preference"}),
    ],
    ids=["dragging", "clicking", "touch", "touch-sideways", "typing"],
)
async def test_each_game_is_won(sit, player, variant, number, way, options):
    page = await sit(f"/deal/{number}?variant={variant}", **options)
    line = line_for(number, variant)
    await play(page, deal(number, variant), line, way)
    await expect_win(page, player, line)


async def test_a_game_is_won_with_arrows_and_enter_alone(sit, player):
    page = await sit(f"/deal/{SHORT}")
    game, line, rows = Game(deal(SHORT)), line_for(SHORT), ("12345678", "abcdh")
    await page.keyboard.press("ArrowLeft")

    async def pointed():
        return await page.evaluate(
            """() => {
                const id = document.activeElement.getAttribute("aria-activedescendant");
                const { pile, slot } = document.getElementById(id).dataset;
                return pile ?? slot;
            }"""
        )

    async def point_at(pile):
        row = next(row for row in rows if pile in row)
        while (here := await pointed()) != pile:
            across = here in row and (
                "ArrowRight" if row.index(here) < row.index(pile) else "ArrowLeft"
            )
            await page.keyboard.press(across or "ArrowDown")

    for move in line:
        await point_at(move[0])
        for _ in apply_move(game.board, move).cards[1:]:
            await page.keyboard.press("ArrowUp")
        await page.keyboard.press("Enter")
        await point_at(move[1])
        await page.keyboard.press("Space")
        game.play(move)
    await expect_win(page, player, line)


async def win_by_keys_clicks_and_drags(tab, url):
    status = "() => document.querySelector('[data-game]')?.dataset.status"
    await tab.goto(f"{url}/deal/{SHORT}")
    await eventually(lambda: tab.evaluate(status), "the cards are dealt")
    game = Game(deal(SHORT))
    for number, move in enumerate(line_for(SHORT)):
        card = apply_move(game.board, move).cards[0]
        start, end = await tab.evaluate(POINTS, [card, move[1]])
        if number % 3 == 0:
            await tab.type(move)
        elif number % 3 == 1 and not goes_home(game.board, card):
            await tab.click(start, end)
        else:
            await tab.drag(start, end)
        game.play(move)

    async def won():
        return await tab.evaluate(status) == "won"

    await eventually(won, "the game is won")
    assert await tab.evaluate("() => document.querySelector('.ending h2').innerText") == "You won"


async def test_a_game_is_won_in_firefox(site, tmp_path):
    async with firefox(tmp_path) as tab:
        await win_by_keys_clicks_and_drags(tab, site.url)
        assert not tab.errors


async def test_a_game_is_won_in_webkit(site, tmp_path):
    async with webkit(tmp_path) as tab:
        await win_by_keys_clicks_and_drags(tab, site.url)


async def test_a_win_is_seen_before_its_panel_comes(sit, player):
    *most, last = line_for(SHORT)
    game = await player.start(deal=SHORT)
    await player.play(game, most)
    page = await sit(f"/game/{game['id']}", reduced_motion="no-preference")
    screen = await page.context.new_cdp_session(page)
    await screen.send("Animation.setPlaybackRate", {"playbackRate": 0})
    await page.keyboard.type(last)
    panel = page.get_by_role("region", name="Result")
    await expect(panel).to_be_focused()

    await page.evaluate(
        """document.querySelector("[data-game]").getAnimations({ subtree: true })
            .forEach((flight) => flight.finish())"""
    )
    await expect(page.locator(".flying")).to_have_count(52)
    await page.evaluate("document.getAnimations().forEach((each) => each.currentTime = 1500)")
    await expect(panel).to_be_hidden()
    await page.mouse.click(20, 400)
    await expect(panel).to_be_visible()
