"""How a language is chosen and shown. The made-up catalogue stands in for each real one."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from freecell_engine import Game, deal
from tests.support.browser import PHONE, settled, stored_token
from tests.support.languages import MADE_UP, clipped_text, unmarked_words
from tests.support.table import expect_board, line_for, play
from tests.support.waiting import eventually

NOTE_ENGLISH = """new MutationObserver(() => {
    window.sawEnglish ||= /Skip to|Start|ranked/.test(document.body?.textContent);
}).observe(document, { childList: true, subtree: true, characterData: true })"""


@pytest.fixture
async def visitor(server, visitors):
    pages, over = [], asyncio.Event()

    async def visitor(url, *, withheld=None, **options):
        page = await visitors.open(**options)
        pages.append(page)
        page.fetched = []

        async def stand_in(route):
            page.fetched.append(route.request.url.rpartition("/")[2])
            made_up = re.sub(r"(words|phrases)/[\w-]+", rf"\1/{MADE_UP}", route.request.url)
            if page.fetched[-1] == withheld:
                await over.wait()
                await route.fulfill(json={})
            else:
                await route.continue_(url=made_up)

        await page.context.route(re.compile("/(words|phrases)/"), stand_in)
        await page.add_init_script(NOTE_ENGLISH)
        await page.goto(url)
        return page

    yield visitor
    over.set()
    for page in pages:  # or a catalogue that is on its way would outlive the test
        await page.context.unroute_all(behavior="wait")


async def speaks(page, language, direction="ltr"):
    await expect(page.locator("html")).to_have_attribute("lang", language)
    await expect(page.locator("html")).to_have_attribute("dir", direction)


async def test_the_browser_chooses_and_a_first_visit_needs_one_part_and_no_english(server, visitor):
    page = await visitor(f"{server.url}/daily", locale="de-AT", withheld="de.rest.json")
    await settled(page)
    await speaks(page, "de")
    await page.locator(".daily-start button").click()
    await expect(page.locator("[data-card]")).to_have_count(52)
    assert {*page.fetched} - {"de.rest.json"} == {"de.first.json"}
    assert not await page.evaluate("window.sawEnglish")


async def test_an_address_chooses_and_the_choice_follows_the_account(server, visitor, join):
    page = await visitor(f"{server.url}/deal/0?lang=ar")
    await speaks(page, "ar", "rtl")
    token = await stored_token(page)
    await page.goto(f"{server.url}/game/nothing")
    await speaks(page, "ar", "rtl")
    await expect(page.locator(".state .muted")).to_contain_text("ñ")  # the server's refusal
    assert await unmarked_words(page) == []

    wire = await join(server, token=token)

    async def is_kept():
        return (await wire.ok("account"))["language"] == "ar"

    await eventually(is_kept, "the account has the choice")
    elsewhere = await visitor(f"{server.url}/healthz", locale="fr")
    await elsewhere.evaluate("(it) => localStorage['freecell.token'] = JSON.stringify(it)", token)
    await elsewhere.goto(f"{server.url}/rules")
    await speaks(elsewhere, "ar", "rtl")
    await wire.ok("account.language", language="ja")
    for one in (page, elsewhere):
        await speaks(one, "ja")


async def test_the_switch_works_in_mid_game_and_leaves_the_table_unmirrored(server, visitor):
    page = await visitor(f"{server.url}/deal/617")
    line = line_for(617)
    await play(page, deal(617), line[:2])
    await page.get_by_role("button", name="Language").click()
    await expect(page.get_by_role("dialog")).to_contain_text("model-made")
    await page.get_by_role("button", name="العربية").click()
    await speaks(page, "ar", "rtl")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await play(page, Game(deal(617), line[:2]).board, line[2:4])
    await expect_board(page, Game(deal(617), line[:4]).board)
    first, last = [await page.locator(f"[data-slot='{slot}']").bounding_box() for slot in "18"]
    assert first["x"] < last["x"]
    assert await unmarked_words(page) == []


async def test_the_checks_notice_planted_faults(server, visitor):
    page = await visitor(f"{server.url}/about?lang={MADE_UP}", size=PHONE)
    await settled(page)
    await page.locator("h2").first.evaluate(
        """(heading) => {
            heading.textContent = "Forgotten";
            Object.assign(heading.style, { width: "20px", overflow: "hidden", whiteSpace: "pre" });
        }"""
    )
    assert await unmarked_words(page) == await clipped_text(page) == ["Forgotten"]
