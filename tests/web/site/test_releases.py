"""The service worker's copy of the site, from one release to the next."""

import re
from dataclasses import replace
from urllib.parse import urlsplit

from playwright.async_api import expect

from freecell_engine import deal
from freecell_server.pages import handlers as pages
from freecell_web import site as web
from freecell_web.built import read_build
from tests.support.browser import PHONE, on_lan, settled
from tests.support.languages import MADE_UP, unmarked_words
from tests.support.servers import local_server
from tests.support.table import expect_status, game_id, line_for, play, table
from tests.support.waiting import eventually


def next_release():
    build, prefix = read_build(), "/static/v-0123456789/"
    files = {
        name: body.replace(build.prefix.encode(), prefix.encode())
        for name, body in build.files.items()
        if not name.endswith((".br", ".gz"))
    }
    return replace(build, prefix=prefix, files=files)


async def visit(visitors, url):
    """A visitor whose browser has kept the site."""
    visitors.tolerate_outage()
    visitors.tolerate("fetching the script")
    page = await visitors.open(url, size=PHONE, service_workers="allow", reduced_motion="reduce")
    await eventually(lambda: page.evaluate("!!navigator.serviceWorker.controller"), "it is kept")
    return page


async def test_a_new_release_waits_for_the_next_page_and_then_replaces_the_cache(
    redis, visitors, monkeypatch
):
    def release():
        return page.evaluate("document.querySelector('script[src]').src.match(/v-(\\w+)/)[1]")

    async def kept():
        return [re.search(r"v-(\w+)", name)[1] for name in await page.evaluate("caches.keys()")]

    async with local_server(redis.url) as server:
        page = await visit(visitors, f"{server.url}/deal/617")
        old, game = await release(), await game_id(page)
        assert await kept() == [old]
        on_a_lan = await visitors.open(f"{on_lan(server.url)}/play")
        await settled(on_a_lan)
        await page.evaluate(
            """navigator.serviceWorker.addEventListener("controllerchange",
                () => document.body.dataset.replaced = "yes")"""
        )

    monkeypatch.setattr(web, "read_build", next_release)
    monkeypatch.setattr(pages, "_site", web.Site)
    async with local_server(redis.url, port=urlsplit(server.url).port) as server:
        await page.locator("body[data-replaced]").wait_for()
        await play(page, deal(617), line_for(617))
        await expect_status(page, "won")
        await expect(page.locator(".ending-more > div > *").first).to_be_visible()
        assert (await release(), await game_id(page)) == (old, game)

        async with page.expect_event("load"):
            await page.get_by_role("link", name="New deal").click()
        await table(page).wait_for()
        new = await release()
        assert new != old
        fetched = await page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
        assert not [url for url in fetched if old in url]

        async def only_the_new_one():
            return await kept() == [new]

        await eventually(only_the_new_one, "the old release's cache is gone")

        visitors.tolerate(f"404.*{old}")
        await on_a_lan.get_by_role("link", name="FreeCell rules").click()
        await expect(on_a_lan.get_by_role("heading", name="How to play FreeCell")).to_be_visible()
        assert new in await on_a_lan.content()


async def test_the_rules_open_offline_in_the_chosen_language(redis, visitors):
    async with local_server(redis.url) as server:
        page = await visit(visitors, f"{server.url}/daily?lang={MADE_UP}")
        has_words = f"caches.match('/static/phrases/{MADE_UP}.json', {{ ignoreVary: true }})"
        await eventually(lambda: page.evaluate(f"{has_words}.then(Boolean)"), "its words are kept")
    await page.context.set_offline(True)
    await page.goto("/rules")
    await expect(page.locator("#questions summary").first).to_be_visible()
    assert await unmarked_words(page) == []
